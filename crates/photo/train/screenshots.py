"""Renders screenshots of made-up apps, for `examples/score.rs`.

`screenshots.py FONTS FOLDER SET` takes the unpacked fonts of `screen-fonts.txt`, and `first`,
`second` or `fresh`. None of these fonts is in `fonts.txt`, and the network never sees these
pictures in training.
"""

import sys
from dataclasses import dataclass
from pathlib import Path
from random import Random

from PIL import Image, ImageDraw, ImageFont

SEED, EACH = 1, 10

# Givens, and their solution.
PUZZLES = [
    (
        "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79",
        "534678912672195348198342567859761423426853791713924856961537284287419635345286179",
    ),
    (
        "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..",
        "812753649943682175675491283154237896369845721287169534521974368438526917796318452",
    ),
]


@dataclass
class Style:
    name: str
    font: str
    colours: str  # The page, a cell, a thin line, a bold one, a given, an entry and a highlight.
    thin: float = 0.015  # Widths, in cells.
    bold: float = 0.04
    given_font: str = ""
    given_ground: str = ""
    odd_boxes: str = ""
    rounding: float = 0
    frame: bool = True
    selected: str = ""  # The ground of the selected cell, whose digit is then in the page's colour.
    wrong: str = ""  # The colour of an entry that clashes.


# The reader was developed against these two sets.
FIRST = [
    Style("light", "Inter-Regular", "fff fff bec6d4 344861 344861 0072e3 e2ebf3"),
    Style("dark", "Manrope-Medium", "121218 22242c 3a3d48 8a90a0 e8e8ee 6cb0ff 343a4c"),
    Style("night", "Sora-Light", "000 000 333 777 fff f0b040 1c2430", selected="f0b040"),
    Style("sepia", "PTF55F", "f4ecd8 f4ecd8 c8b890 5b4636 2b2016 a04818 e8d8b0"),
    Style("weight", "DejaVuSans", "fff fff 999 000 000 000 ffffb0", given_font="DejaVuSans-Bold"),
    Style("grey", "Karla-Medium", "eee fff ccc 444 111 808080 ddeeff", odd_boxes="f0f0f0"),
    Style("shaded", "B612-Regular", "fff fff 979797 000 000 000 fff", 0.015, 0.07, "", "dfdfdf"),
    Style("tiles", "Comfortaa-Bold", "fff e6eaf2 fff fff 223 7040d0 cdd6f4", 0.07, 0.2,
          rounding=0.15),
    Style("slate", "Go-Medium", "181c24 303848 181c24 181c24 fff 70e0a0 485470", 0.06, 0.16,
          rounding=0.1),
    Style("bare", "NationalPark-Regular", "fafafa fafafa e0e0e0 e07050 333 e07050 f0f0f0",
          frame=False),
    Style("terminal", "JetBrainsMono-Regular", "002b36 002b36 286070 93a1a1 eee8d5 2aa198 073642"),
    Style("desktop", "DejaVuSerif", "d4d0c8 fff 808080 000 000 0000c0 c0ffc0", 0.03, 0.08,
          selected="3060c0"),
    Style("mint", "Oxygen-Sans", "f2fbf6 fff b5dcc6 2f7d57 1d3328 1f9d62 d9f2e4", wrong="d32f2f"),
    Style("navy", "FiraCode-Regular", "0b1733 13224a 2b3f73 9fb4e8 f5f7ff ffd166 24397a",
          wrong="ff6b6b"),
    Style("wood", "LinLibertine_RB", "7a5230 e9cf9f a8834e 4a2f14 2a1a08 1c4f9c f5e3b8", 0.03, 0.1),
    Style("discs", "NanumSquareRoundB", "fff edeff3 fff fff 30343c e0457b ffdbe7", 0.06, 0.14,
          rounding=0.48),
    Style("ink", "Yrsa-Medium", "fff fff 000 000 000 666 e4e4e4", 0.02, 0.09),
    Style("neon", "Jura-Bold", "0a0014 0a0014 43206b c04cff 5ff5ff ff7ad9 231040", wrong="ff3030"),
    Style("chalk", "routed-gothic", "27402f 27402f 5b7563 dfe8df fff f3e37c 38573f", frame=False),
    Style("blocks", "Hack-Regular", "202020 3c3c3c 202020 202020 fff fff 3c3c3c", 0.05, 0.15,
          given_ground="5e5e5e"),
    Style("rose", "GilliusADF-Regular", "fff0f3 fff f3c4cf a8405c 40202a 7a4fd0 ffe0e8",
          odd_boxes="fdeef1", selected="a8405c"),
    Style("heavy", "BIZUDGothic-Regular", "f7f7f7 fff c4c4c4 555 222 222 e3f0ff",
          given_font="BIZUDGothic-Bold"),
    Style("sky", "GemunuLibre-Medium", "3d8fd9 fff 3d8fd9 3d8fd9 123 e06a00 d5eaff", 0.04, 0.12,
          rounding=0.08, wrong="d00000"),
    Style("hairline", "mononoki-Regular", "fff fff e8e8e8 b0b0b0 444 3a8fd0 f5f8fb", 0.01, 0.02),
]  # fmt: skip

SECOND = [
    Style("lilac", "NanumGothic", "f6f2fc fff d5c9ea 6a4fa3 241a3a 8a3ffc e9defa", wrong="e02020"),
    Style("carbon", "agave-r-autohinted", "161616 262626 454545 a8a8a8 f4f4f4 42be65 393939"),
    Style("book", "Cardo104s", "fffdf5 fffdf5 8a8578 222 111 2a52be f0ead2", 0.02, 0.06),
    Style("keys", "Junction", "dfe3e8 fff dfe3e8 dfe3e8 1b2733 0a84ff cfe5ff", 0.08, 0.18,
          rounding=0.2),
    Style("ember", "LexiGulim", "1f1210 2e1b17 573329 d9825b ffeee0 ffb347 4a2a22", wrong="ff4d6d"),
    Style("teal", "sawarabi-gothic-medium", "00695c e0f2f1 80cbc4 004d40 102522 c2185b b2dfdb",
          odd_boxes="fff"),
    Style("stone", "LinBiolinum_R", "fff fff aaa 333 111 111 fff", given_ground="d8d8d0"),
    Style("press", "UniversalisADFStd-Regular", "fff fff 777 111 111 111 fff3c4",
          given_font="UniversalisADFStd-Bold"),
    Style("open", "NanumMyeongjoBold", "fff fff d0d7de 57606a 24292f 0969da ddf4ff", frame=False),
    Style("plum", "VeranaSans-Regular", "2a1433 43224f 2a1433 2a1433 fff 9be7ff 633575", 0.05, 0.14,
          rounding=0.12),
    Style("sun", "JunicodeTwoBeta-Medium", "ffe9a8 fffbea e0c36a 8a5a00 332200 00796b ffe08a",
          selected="8a5a00"),
    Style("fog", "Arapey-Regular", "e9ecef f8f9fa ced4da 6c757d 212529 5c7cfa dee2e6", 0.02, 0.05),
]  # fmt: skip

# These played no part in the reader's design. Whoever mends it by them must write another set.
FRESH = [
    Style("daily", "texgyreheros-regular", "fff fff 959595 121212 121212 121212 f9eac2",
          given_font="texgyreheros-bold", given_ground="e6e6e6"),
    Style("ocean", "SwitzeraADF-Medium", "0d2233 15344d 2c5575 8fb8d8 f0f6fa 5fd0c5 1f4a6b",
          wrong="ff7070"),
    Style("paper", "GenBkBasR", "f8f4e9 f8f4e9 b0a890 3a3428 1e1a12 1e1a12 ebe2c8", 0.02, 0.06,
          given_font="GenBkBasB"),
    Style("cloud", "Manjari-Regular", "fff fff d4dae4 3b4a63 2b3648 325aaf dfe9f7", wrong="e5484d"),
    Style("candy", "MTLmr3m", "ffe3ec fff ffe3ec ffe3ec 4a2c40 ff5c8a ffd0de", 0.07, 0.17,
          rounding=0.22),
    Style("amoled", "RG2014E", "000 000 2a2a2a 6e6e6e fff 9e9e9e 1b1b1b", frame=False),
    Style("forest", "IkariusADFStd-Regular", "e8efe0 fbfdf6 b4c4a0 3f5a2c 1c2a14 b5541c dcebc8",
          odd_boxes="eef4e4"),
    Style("code", "FantasqueSansMono-Regular", "282a36 282a36 44475a bd93f9 f8f8f2 50fa7b 3a3d50",
          wrong="ff5555"),
    Style("office", "tiresias_pcfont", "f0f0f0 fff a0a0a0 202020 000 1a56c4 fff6bf", 0.025, 0.07,
          selected="1a56c4"),
    Style("coal", "SNR", "1c1c1e 2c2c2e 1c1c1e 1c1c1e f2f2f7 f2f2f7 3a3a3c", 0.04, 0.12,
          given_font="SNB", rounding=0.1),
    Style("sand", "texgyreadventor-regular", "fdf6e3 fffdf6 e3d5b0 a3803c 3d3220 3d3220 fffdf6",
          given_ground="eddfba"),
    Style("school", "texgyreschola-regular", "fff fff 555 000 000 1560bd e6f0d8", 0.02, 0.08,
          wrong="c00000"),
]  # fmt: skip


def game(random: Random) -> tuple[list[str], list[str]]:
    """The givens of a shuffled puzzle, and those with a player's entries, a few of them wrong."""
    rows, columns = (
        [
            3 * band + line
            for band in random.sample(range(3), 3)
            for line in random.sample(range(3), 3)
        ]
        for _ in range(2)
    )
    names = str.maketrans("123456789", "".join(random.sample("123456789", 9)))
    givens, solution = (
        [grid.translate(names)[9 * row + column] for row in rows for column in columns]
        for grid in random.choice(PUZZLES)
    )
    digits, progress = givens[:], random.choice([0, 0.05, 0.3, 0.6, 0.9])
    for cell in range(81):
        if givens[cell] == "." and random.random() < progress:
            digits[cell] = solution[cell] if random.random() > 0.04 else random.choice(solution)
    return givens, digits


def clashes(digits: list[str], cell: int) -> bool:
    def houses(cell: int) -> set[int]:
        return {cell // 9, 9 + cell % 9, 18 + cell // 27 * 3 + cell % 9 // 3}

    twins = (other for other in range(81) if other != cell and digits[other] == digits[cell])
    return any(houses(twin) & houses(cell) for twin in twins)


def render(
    style: Style, fonts: dict[str, Path], givens: list[str], digits: list[str], random: Random
) -> Image.Image:
    page, plain, thin, bold, given, entry, lit = ("#" + c for c in style.colours.split())
    # A phone, a desktop or a crop. It is drawn at twice the size, to smooth its edges.
    width, height, part = random.choice(
        [
            (1170, 2532, 0.96),
            (750, 1334, 0.99),
            (1920, 1080, 0.55),
            (1280, 800, 0.45),
            (420, 420, 0.98),
        ]
    )
    image = Image.new("RGB", (2 * width, 2 * height), page)
    draw, side = ImageDraw.Draw(image), 2 * part * min(width, height)
    cell = side / (9 + 6 * style.thin + 4 * style.bold)
    left, top = width - side / 2, (2 * height - side) * random.uniform(0.25, 0.5)

    def text(x: float, y: float, words: str, size: float, colour: str, font: str = "") -> None:
        face = ImageFont.truetype(fonts[font or style.font], size * cell)
        draw.text((x, y), words, colour, face, "mm")

    def start(index: int) -> float:
        return cell * (index + (index - index // 3) * style.thin + (index // 3 + 1) * style.bold)

    def box(x: float, y: float, size: float, colour: str, rounding: float = 0) -> None:
        draw.rounded_rectangle((x, y, x + size - 1, y + size - 1), rounding * cell, colour)

    if width > height:
        window = (left - 2 * cell, top - 1.6 * cell, left + side + 5 * cell, top + side + 2 * cell)
        draw.rectangle((0, 0, *image.size), "#4a6a8a")
        draw.rectangle(window, page, bold, 3)
    text(left + side / 2, top - 0.6 * cell, "Hard      Mistakes: 1/3      12:47", 0.4, given)
    below = top + side + cell * random.choice([0.15, 0.5, 1.5])
    for key in range(9):
        x, y = left + start(key), below
        if width > height:
            x, y = left + side + 0.6 * cell + start(key % 3), top + start(key // 3)
        box(x, y, cell, lit, 0.12)
        text(x + cell / 2, y + cell / 2, str(key + 1), 0.7, entry)

    edge = 0 if style.frame else style.bold * cell + 1
    box(left + edge, top + edge, side - 2 * edge, bold)
    for index in range(9):
        box(
            left + start(index % 3 * 3),
            top + start(index // 3 * 3),
            start(2) + cell - start(0),
            thin,
        )
    chosen, size = random.randrange(81), random.uniform(0.55, 0.8)
    marks = random.choice([0, 0.3, 1])
    for index, digit in enumerate(digits):
        (row, column), is_given = divmod(index, 9), givens[index] != "."
        x, y, ink = left + start(column), top + start(row), given if is_given else entry
        ground = (
            "#" + style.odd_boxes if style.odd_boxes and (row // 3 + column // 3) % 2 else plain
        )
        if row == chosen // 9 or column == chosen % 9 or digit == digits[chosen] != ".":
            ground = lit
        if style.wrong and not is_given and digit != "." and clashes(digits, index):
            ink = "#" + style.wrong
        if style.given_ground and is_given:
            ground = "#" + style.given_ground
        if style.selected and index == chosen:
            ground, ink = "#" + style.selected, page
        box(x, y, cell, ground, style.rounding)
        if digit != ".":
            text(x + cell / 2, y + cell / 2, digit, size, ink, style.given_font if is_given else "")
        elif random.random() < marks:
            for mark in random.sample(range(9), random.randint(1, 6)):
                across, down = 0.2 + 0.3 * (mark % 3), 0.2 + 0.3 * (mark // 3)
                text(x + across * cell, y + down * cell, str(mark + 1), 0.27, ink)
    return image.reduce(2)


def main() -> None:
    fonts = {file.stem: file for file in sorted(Path(sys.argv[1]).rglob("*.[ot]tf"))}
    folder, random = Path(sys.argv[2]), Random(SEED)
    folder.mkdir(exist_ok=True)
    with (folder / "truth.tsv").open("w") as truth:
        for style in {"first": FIRST, "second": SECOND, "fresh": FRESH}[sys.argv[3]]:
            for number in range(EACH):
                givens, digits = game(random)
                name = f"{style.name}-{number}.{'jpg' if number % 3 == 2 else 'png'}"
                image = render(style, fonts, givens, digits, random)
                image.save(folder / name, quality=85, compress_level=1)
                print(name, "".join(digits), "".join(givens), sep="\t", file=truth)


if __name__ == "__main__":
    main()
