"""Long sweeps are thinned, unless FOOTWORK_TEST_ALL=1 asks for the whole of each."""

import os

WHOLE = bool(os.environ.get("FOOTWORK_TEST_ALL"))


def every(stride, cases):
    """The first case and one in every so many after it."""
    return list(cases)[:: 1 if WHOLE else stride]
