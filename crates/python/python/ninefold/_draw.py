"""Boards for notebooks. Lines and givens take the colour of the page's text, and the other colours
read on both light and dark pages."""

from html import escape
from typing import Any

_CELL = 36
_RED = "#e5484d"
_SHADES = {"notice": "#f5b400", "wrong": _RED}


def svg(picture: dict[str, Any]) -> str:
    """Draws the JSON of a picture from ninefold-formats, whose lengths are in cells."""
    shades, lines, digits = [], [], []
    for line in picture["lines"]:
        ends = " ".join(str(_CELL * at) for at in line["from"] + line["to"])
        width, opacity = (1, 0.3) if line["kind"] == "cell" else (2, 1.0)
        lines.append(
            f'<path d="M{ends}" stroke="currentColor" '
            f'stroke-width="{width}" stroke-linecap="square" opacity="{opacity}"/>'
        )
    symbols = picture.get("symbols") or range(1, picture["side"] + 1)
    cages = [it for it in picture["decorations"] if it["kind"] == "cage"]
    lines += map(_cage, cages)
    # A cage's sum needs the top of its cell.
    scale = 0.7 if cages else 1.0
    for index, square in enumerate(picture["squares"]):
        y, x = divmod(index, picture["side"])
        shades += [
            f'<rect x="{x * _CELL}" y="{y * _CELL}" width="{_CELL}" height="{_CELL}" '
            f'fill="{_SHADES[highlight]}" opacity=".3"/>'
            for highlight in square["highlights"]
        ]
        if square["digit"]:
            style = 'font-weight="600"' if square["given"] else f'fill="{_RED}"'
            digits.append(_digit(x + 0.5, y + 0.5, symbols[square["digit"] - 1], style))
        for mark in square["marks"]:
            style = f'font-size="{round(0.9 * scale * _CELL * picture["mark_size"])}" opacity=".75"'
            across, down = (0.5 + scale * (at - 0.5) for at in mark["at"])
            down += (1 - scale) / 4
            digits.append(_digit(x + across, y + down, symbols[mark["digit"] - 1], style))
    size = picture["side"] * _CELL + 2
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="-1 -1 {size} {size}" '
        f'width="{size}" height="{size}" role="img" aria-label="Sudoku grid" '
        'fill="currentColor" font-family="system-ui, sans-serif" font-size="20" '
        f'text-anchor="middle">{"".join(shades + lines + digits)}</svg>'
    )


def with_rules(picture: dict[str, Any], text: object = "") -> str:
    """A picture, and beside it any text and the rules that it does not draw."""
    words = "\n\n".join(filter(None, [str(text), "\n".join(picture["rules"])]))
    return beside(svg(picture), words) if words else svg(picture)


def beside(picture: str, text: object) -> str:
    """A picture with text at its side, or below it on a narrow page."""
    return (
        f'<div style="display:flex;flex-wrap:wrap;gap:1.5em">{picture}'
        '<div style="flex:1 1 18em;max-width:44em;white-space:pre-wrap">'
        f"{escape(str(text))}</div></div>"
    )


def _cage(cage: dict[str, Any]) -> str:
    """A dashed outline, with a gap at the corner for the sum."""
    left, top = cage["at"]
    label = str(cage["sum"])
    path = ""
    for start, end in map(sorted, cage["outline"]):
        if abs(start[0] - left) + abs(start[1] - top) < 0.01:
            is_level = abs(end[1] - top) < 0.01
            start = [left + 0.15 * len(label), top] if is_level else [left, top + 0.2]
        path += "M" + " ".join(f"{_CELL * at:.1f}" for at in [*start, *end])
    return (
        f'<path d="{path}" stroke="currentColor" stroke-dasharray="3 2" opacity=".7"/>'
        f'<text x="{_CELL * left - 1:.1f}" y="{_CELL * top + 6.5:.1f}" font-size="9" '
        f'text-anchor="start">{label}</text>'
    )


def _digit(x: float, y: float, digit: object, style: str) -> str:
    return f'<text x="{x * _CELL:g}" y="{y * _CELL:g}" dy=".35em" {style}>{digit}</text>'
