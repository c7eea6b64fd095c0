"""A test that waits for the window fails if it is kept waiting. It never hangs."""

import pytest


def as_long_as(condition, most=2000):
    """In place of `while`. It counts turns and not seconds, so a slow machine changes nothing."""
    for _ in range(most):
        if not (value := condition()):
            return
        yield value
    pytest.fail(f"still waiting after {most} turns")
