"""Boards for notebooks. Lines and givens take the colour of the page's text, and the other colours
read on both light and dark pages. A board with figures is on white, or its dots would swap."""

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
    symbols = picture.get("symbols") or range(1, picture["size"] + 1)
    for index, square in enumerate(picture["squares"]):
        y, x = divmod(index, picture["size"])
        shades += [
            f'<rect x="{x * _CELL}" y="{y * _CELL}" width="{_CELL}" height="{_CELL}" '
            f'fill="{_SHADES[highlight]}" opacity=".3"/>'
            for highlight in square["highlights"]
        ]
        if square["digit"]:
            style = 'font-weight="600"' if square["given"] else f'fill="{_RED}"'
            digits.append(_text(x + 0.5, y + 0.5, symbols[square["digit"] - 1], style))
        for mark in square["marks"]:
            style = f'font-size="{round(0.9 * _CELL * picture["mark_size"])}" opacity=".75"'
            across, down = mark["at"]
            digits.append(_text(x + across, y + down, symbols[mark["digit"] - 1], style))
    under, over = (list(map(_figure, picture.get(layer, []))) for layer in ("under", "over"))
    left, top, right, bottom = (round(_CELL * it) + 1 for it in picture.get("margins", [0] * 4))
    width, height = (picture["size"] * _CELL + it for it in (left + right, top + bottom))
    paper = ' style="background:#fff;color:#000"' if under or over else ""
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="{-left} {-top} {width} {height}" '
        f'width="{width}" height="{height}" role="img" aria-label="Sudoku grid"{paper} '
        'fill="currentColor" font-family="system-ui, sans-serif" font-size="20" '
        f'text-anchor="middle">{"".join(under + shades + lines + over + digits)}</svg>'
    )


def with_rules(picture: dict[str, Any], text: object = "") -> str:
    """A picture, and beside it any text and its rules, but for that of rows and columns."""
    words = "\n\n".join(filter(None, [str(text), "\n".join(picture["rules"][1:])]))
    return beside(svg(picture), words) if words else svg(picture)


def beside(picture: str, text: object) -> str:
    """A picture with text at its side, or below it on a narrow page."""
    return (
        f'<div style="display:flex;flex-wrap:wrap;gap:1.5em">{picture}'
        '<div style="flex:1 1 18em;max-width:44em;white-space:pre-wrap">'
        f"{escape(str(text))}</div></div>"
    )


def _figure(figure: dict[str, Any]) -> str:
    if "text" in figure:
        style = f'font-size="{figure["size"] * _CELL:g}" font-weight="600" fill="{figure["fill"]}"'
        return _text(figure["at"][0], figure["at"][1], figure["text"], style)
    attributes = " ".join(f'{name}="{value}"' for name, value in figure.items())
    return f'<path transform="scale({_CELL})" {attributes}/>'


def _text(x: float, y: float, text: object, style: str) -> str:
    place = f'x="{x * _CELL:g}" y="{y * _CELL:g}" dy=".35em"'
    return f"<text {place} {style}>{escape(str(text))}</text>"
