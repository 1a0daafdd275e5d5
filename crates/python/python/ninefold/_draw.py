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
    for index, square in enumerate(picture["squares"]):
        y, x = divmod(index, picture["side"])
        shades += [
            f'<rect x="{x * _CELL}" y="{y * _CELL}" width="{_CELL}" height="{_CELL}" '
            f'fill="{_SHADES[highlight]}" opacity=".3"/>'
            for highlight in square["highlights"]
        ]
        if square["digit"]:
            style = 'font-weight="600"' if square["given"] else f'fill="{_RED}"'
            digits.append(_digit(x + 0.5, y + 0.5, square["digit"], style))
        for mark in square["marks"]:
            style = f'font-size="{round(0.9 * _CELL * picture["mark_size"])}" opacity=".75"'
            digits.append(_digit(x + mark["at"][0], y + mark["at"][1], mark["digit"], style))
    size = picture["side"] * _CELL + 2
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="-1 -1 {size} {size}" '
        f'width="{size}" height="{size}" role="img" aria-label="Sudoku grid" '
        'fill="currentColor" font-family="system-ui, sans-serif" font-size="20" '
        f'text-anchor="middle">{"".join(shades + lines + digits)}</svg>'
    )


def beside(picture: str, text: object) -> str:
    """A picture with text at its side, or below it on a narrow page."""
    return (
        f'<div style="display:flex;flex-wrap:wrap;gap:1.5em">{picture}'
        '<div style="flex:1 1 18em;max-width:44em;white-space:pre-wrap">'
        f"{escape(str(text))}</div></div>"
    )


def _digit(x: float, y: float, digit: object, style: str) -> str:
    return f'<text x="{x * _CELL:g}" y="{y * _CELL:g}" dy=".35em" {style}>{digit}</text>'
