"""Boards for notebooks. Lines and givens take the colour of the page's text, and the other colours
read on both light and dark pages."""

from collections.abc import Iterable, Mapping
from html import escape

_CELL = 36
_SIDE = 9 * _CELL
_RED = "#e5484d"
_AMBER = "#f5b400"


def svg(
    givens: str,
    filled: str | None = None,
    marks: Mapping[tuple[int, int], Iterable[int]] | None = None,
    faulty: Iterable[tuple[int, int]] = (),
    noticed: Iterable[tuple[int, int]] = (),
) -> str:
    """The board, with the other digits of `filled` in red. Cells are (row, column)."""
    parts = [
        f'<rect x="{column * _CELL}" y="{row * _CELL}" width="{_CELL}" height="{_CELL}" '
        f'fill="{colour}" opacity=".3"/>'
        for cells, colour in [(noticed, _AMBER), (faulty, _RED)]
        for row, column in cells
    ]
    for line in range(10):
        at = line * _CELL
        width, opacity = (1, 0.3) if line % 3 else (2, 1.0)
        parts.append(
            f'<path d="M{at} 0v{_SIDE}M0 {at}h{_SIDE}" stroke="currentColor" '
            f'stroke-width="{width}" stroke-linecap="square" opacity="{opacity}"/>'
        )
    for index, (given, entry) in enumerate(zip(givens, filled or givens, strict=True)):
        row, column = divmod(index, 9)
        x, y = (column + 0.5) * _CELL, (row + 0.5) * _CELL
        if given != ".":
            parts.append(_digit(x, y, given, 'font-weight="600"'))
        elif entry != ".":
            parts.append(_digit(x, y, entry, f'fill="{_RED}"'))
        elif marks:
            for mark in marks.get((row, column), ()):
                down, across = (10.5 * (step - 1) for step in divmod(mark - 1, 3))
                parts.append(_digit(x + across, y + down, mark, 'font-size="10" opacity=".75"'))
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="-1 -1 {_SIDE + 2} {_SIDE + 2}" '
        f'width="{_SIDE + 2}" height="{_SIDE + 2}" role="img" aria-label="Sudoku grid" '
        'fill="currentColor" font-family="system-ui, sans-serif" font-size="20" '
        f'text-anchor="middle">{"".join(parts)}</svg>'
    )


def beside(picture: str, text: object) -> str:
    """A picture with text at its side, or below it on a narrow page."""
    return (
        f'<div style="display:flex;flex-wrap:wrap;gap:1.5em">{picture}'
        '<div style="flex:1 1 18em;max-width:44em;white-space:pre-wrap">'
        f"{escape(str(text))}</div></div>"
    )


def _digit(x: float, y: float, digit: object, style: str) -> str:
    return f'<text x="{x:g}" y="{y:g}" dy=".35em" {style}>{digit}</text>'
