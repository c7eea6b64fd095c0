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
