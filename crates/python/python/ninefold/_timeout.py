"""A limit on the time that searches may take."""

import math
import time
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar

_deadline = ContextVar("deadline", default=math.inf)


@contextmanager
def timeout(seconds: float) -> Iterator[None]:
    """Makes ninefold's searches in a `with` block raise `TimeoutError` after these seconds.

    The time is for the whole block, and holds only in this thread or task. It does not stop
    reading a file, or solving a classic puzzle or a Sukaku on its own.
    """
    if not seconds > 0:
        raise ValueError(f"seconds must be above 0, not {seconds!r}")
    token = _deadline.set(min(_deadline.get(), time.monotonic() + seconds))
    try:
        yield
    finally:
        _deadline.reset(token)


def seconds_left() -> float:
    """The compiled module asks this as each search starts. With no limit it is infinity."""
    return _deadline.get() - time.monotonic()
