from importlib.util import find_spec
from unittest.mock import patch

import pytest

from game.grid import kernel, kernel_numpy


@pytest.fixture(scope="session")
def numba_kernel():
    pytest.importorskip("numba")
    compiled = kernel.compiled()
    assert compiled, "numba is installed, but its kernel did not load"
    return compiled


@pytest.fixture(scope="module", params=["numpy", "numba"])
def each_kernel(request):
    chosen = kernel_numpy if request.param == "numpy" else request.getfixturevalue("numba_kernel")
    with patch.object(kernel, "active", chosen):
        yield


@pytest.fixture(scope="session")
def ask_each_kernel(request):
    """For a test whose expected answer is too slow to work out once a kernel."""
    kernels = [kernel_numpy]
    if find_spec("numba"):
        kernels.append(request.getfixturevalue("numba_kernel"))

    def ask(question):
        answers = []
        for chosen in kernels:
            with patch.object(kernel, "active", chosen):
                answers.append(question())
        return answers

    return ask
