"""Checks on the arguments that several functions share."""

import operator
import random
from collections.abc import Iterable
from typing import TYPE_CHECKING, Literal, SupportsIndex, TypeAlias

if TYPE_CHECKING:
    from ._native import _Kind

Errors: TypeAlias = Literal["raise", "coerce"]


def whole(name: str, value: SupportsIndex | float, least: int = 0, bits: int = 64) -> int:
    """An integer in range. A float such as 1e6 will do."""
    if isinstance(value, float) and value.is_integer():
        value = int(value)
    if not isinstance(value, SupportsIndex):
        raise TypeError(f"{name} must be an integer, not {value!r}")
    number = operator.index(value)
    if not least <= number < 1 << bits:
        raise ValueError(f"{name} must be from {least} to 2**{bits} - 1, not {number}")
    return number


def most_threads(threads: int | None) -> int | None:
    return None if threads is None else whole("threads", threads, least=1, bits=32)


def seed_or_random(seed: int | None) -> int:
    return random.SystemRandom().getrandbits(63) if seed is None else whole("seed", seed)


def kind_of(
    size: int | None, boxes: tuple[int, int] | None, rules: str | Iterable[str] | None
) -> "_Kind":
    """The size, boxes and rules of a puzzle. Rules may be in one string, with commas between."""
    if size is not None:
        size = whole("size", size, bits=32)
    if boxes is not None:
        if not hasattr(boxes, "__len__") or len(boxes) != 2:
            raise TypeError(f"boxes must be rows and columns, such as (3, 2), not {boxes!r}")
        boxes = whole("boxes", boxes[0], bits=32), whole("boxes", boxes[1], bits=32)
    if isinstance(rules, str):
        rules = rules.replace(",", " ").split()
    return size, boxes, [] if rules is None else list(rules)


def coerces(errors: Errors) -> bool:
    if errors not in ("raise", "coerce"):
        raise ValueError(f"errors must be 'raise' or 'coerce', not {errors!r}")
    return errors == "coerce"
