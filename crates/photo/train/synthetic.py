"""Made-up cells, of paper and of screens, as `src/cells.rs` would cut them.

`synthetic.py FONTS cells.npz` takes a folder with each package of `fonts.txt` unpacked in it.
"""

import io
import sys
from functools import cache
from pathlib import Path
from random import Random

import numpy as np
from handwriting import write
from numpy.typing import NDArray
from PIL import Image, ImageDraw, ImageFilter, ImageFont

SEED, COUNT = 1, 160_000

# The classes: blank, 1 to 9 in print, 1 to 9 by hand, and what is no upright digit.
BLANK, HAND, STRAY = 0, 9, 19

# Cells are drawn at twice the patch's size.
SIDE, CELL, MARGIN = 64, 56, 4
YS, XS = (np.mgrid[:SIDE, :SIDE].astype(np.float32) - 31.5) / CELL

Greys = NDArray[np.float32]


@cache
def glyph(font: Path, text: str) -> Image.Image:
    """A character's ink, cut close."""
    ink = Image.new("L", (128, 128))
    ImageDraw.Draw(ink).text((64, 64), text, 255, ImageFont.truetype(font, 80), "mm")
    return ink.crop(ink.getbbox())


def slanted(ink: Image.Image, slant: float) -> Image.Image:
    """Ink that leans to the right, as some apps set a player's digits."""
    lean = round(slant * ink.height)
    size, shear = (ink.width + lean, ink.height), (1, slant, -lean, 0, 1, 0)
    return ink.transform(size, Image.Transform.AFFINE, shear, Image.Resampling.BILINEAR)


class Cells:
    """A seeded source of labelled cells."""

    def __init__(self, fonts: Path, seed: int) -> None:
        self.random, self.noise = Random(seed), np.random.default_rng(seed)
        self.families: dict[str, list[list[Path]]] = {"print": [], "hand": []}
        for line in Path(__file__).with_name("fonts.txt").read_text().splitlines():
            kind, package, pattern = line.split()
            files = sorted((fonts / package).rglob(pattern))
            files = [file for file in files if file.suffix in (".ttf", ".otf") and file.exists()]
            # On paper, italics would pass for handwriting. A screen's are `slanted`.
            skipped = ("italic", "oblique", "hairline")
            family = [f for f in files if not any(word in f.name.lower() for word in skipped)]
            if not family:
                raise FileNotFoundError(f"no font matches: {line}")
            self.families[kind].append(family)

    def chance(self, odds: float) -> bool:
        return self.random.random() < odds

    def font(self, kind: str) -> Path:
        return self.random.choice(self.random.choice(self.families[kind]))

    def typeset(self, font: Path, text: str, height: float) -> Image.Image:
        ink = glyph(font, text)
        scale = height / glyph(font, "8").height
        size = (ink.width * scale * self.random.uniform(0.85, 1.15), ink.height * scale)
        return ink.resize((max(1, round(size[0])), max(1, round(size[1]))), Image.Resampling.BOX)

    def handwritten(self, digit: int, height: float) -> Image.Image:
        if self.chance(0.88):
            pen = self.random.triangular(1.1, 5.0, 2.2) * min(1, height / 26)
            return write(digit, height, pen, self.random)
        ink = self.typeset(self.font("hand"), str(digit), height)
        return ink.rotate(self.random.gauss(0, 8), Image.Resampling.BILINEAR, expand=True)

    def put(self, layer: Image.Image, ink: Image.Image, x: float, y: float, shake: float) -> None:
        """Centres ink at about x and y, in cells from the middle."""
        x, y = (SIDE / 2 + CELL * self.random.gauss(at, shake) for at in (x, y))
        layer.paste(255, (round(x - ink.width / 2), round(y - ink.height / 2)), ink)

    def marks(self, layer: Image.Image, screen: bool) -> None:
        """Pencil marks: small digits in their own places, or in a row."""
        random, font = self.random, self.font("print")
        digits = sorted(random.sample(range(1, 10), random.choice([1, 1, 2, 2, 2, 3, 3, 4, 6, 9])))
        in_places = len(digits) > 4 or self.chance(0.65 if screen else 0.25)
        height = random.uniform(0.15, 0.26 if in_places or screen else 0.38)
        pitch = random.uniform(0.26, 0.32) if in_places else min(0.8 * height, 0.85 / len(digits))
        room = max(0, 0.42 - pitch * len(digits) / 2)
        left = random.choice([-room, 0, random.uniform(-room, room)])
        top = random.choice([-1, -1, -1, 0, 1]) * (0.42 - height / 2)
        if len(digits) == 1 and top == 0:
            height = min(height, 0.24)
        for index, digit in enumerate(digits):
            x, y = left + (index - (len(digits) - 1) / 2) * pitch, top
            if in_places:
                x, y = ((digit - 1) % 3 - 1) * pitch, ((digit - 1) // 3 - 1) * pitch
            if screen:
                self.put(layer, self.typeset(font, str(digit), height * CELL), x, y, 0.004)
            else:
                self.put(layer, self.handwritten(digit, height * CELL), x, y, 0.025)

    def content(self, label: int, screen: bool) -> Greys:
        """The ink of what a cell holds, from 0 to 1."""
        random, layer = self.random, Image.new("L", (SIDE, SIDE))
        if label == BLANK:
            if self.chance(0.55):
                self.marks(layer, screen)
        elif label == STRAY:
            self.put(
                layer,
                self.typeset(self.font("print"), random.choice("ACEFHKMNRUVWXY"), 32),
                0,
                0,
                0.04,
            )
        elif label <= HAND:
            ink = self.typeset(self.font("print"), str(label), CELL * random.uniform(0.35, 0.8))
            if not screen:
                ink = ink.rotate(random.gauss(0, 1.5), Image.Resampling.BILINEAR, expand=True)
            elif self.chance(0.15):
                ink = slanted(ink, random.uniform(0.12, 0.27))
            self.put(layer, ink, 0, 0, 0.04)
        else:
            if self.chance(0.15):
                self.marks(layer, screen)
                layer = layer.point([round(value * 0.6) for value in range(256)])
            ink = self.handwritten(label - HAND, CELL * random.uniform(0.45, 0.9))
            self.put(layer, ink, 0, 0.01, 0.06)
        if not screen and self.chance(0.1):
            # A neighbour's digit that strays over the line.
            x, y = random.choice([(0.72, 0), (-0.72, 0), (0, 0.82), (0, -0.82)])
            self.put(layer, self.handwritten(random.randint(1, 9), 44), x, y, 0.03)
        return np.asarray(layer, np.float32) / np.float32(255)

    def ground(self, screen: bool) -> Greys:
        """The darkness of a cell's lines, and of its neighbours and highlights, against its own."""
        random, dark = self.random, np.zeros((SIDE, SIDE), np.float32)
        tiles = screen and self.chance(0.25)
        shade = random.uniform(-0.6, 1.0) if tiles else random.uniform(0.05, 1.1)
        for across, along in ((XS, YS), (-XS, YS), (YS, XS), (-YS, XS)):
            beyond = (across - random.gauss(0.5, 0.025) + along * random.gauss(0, 0.015)) * CELL
            if self.chance(0.2 if screen else 0.05):
                dark += (beyond > 0) * np.float32(random.uniform(-0.4, 0.5))
            bold = self.chance(0.33)
            half = random.uniform(1, 4.5) if bold or tiles else random.uniform(0.2, 1.3)
            line = np.clip(half + 0.5 - np.abs(beyond), 0, 1)
            dark += line * ((random.uniform(0.6, 1.3) if bold and not tiles else shade) - dark)
        if tiles or self.chance(0.15 if screen else 0.01):
            # Rounded corners, a disc behind the digit, or a ring round it.
            power = random.choice([4, 6, 10] if tiles else [2, 2, 6, 20])
            radius = (np.abs(XS) ** power + np.abs(YS) ** power) ** (1 / power)
            beyond = (radius - random.uniform(0.4, 0.49)) * CELL
            ring = not tiles and self.chance(0.4)
            cover = np.clip(2 - np.abs(beyond) if ring else beyond, 0, 1)
            dark += cover * ((shade if tiles or ring else random.uniform(-0.6, 1)) - dark)
        return dark

    def photographed(self, greys: Greys) -> Greys:
        """Uneven light, with the edge of a shadow at times."""
        random = self.random
        ramp = XS * random.gauss(0, 1) + YS * random.gauss(0, 1)
        light = 1 + 0.04 * ramp
        if self.chance(0.12):
            edge = np.tanh((ramp + random.gauss(0, 0.3)) * random.uniform(2, 20))
            light *= 1 - random.uniform(0.03, 0.25) * (1 + edge)
        if self.chance(0.08):
            # A stain or a crease.
            x, y, size = random.gauss(0, 0.3), random.gauss(0, 0.3), random.uniform(0.03, 0.2)
            spot = (XS - x) ** 2 + (YS - y) ** 2 if self.chance(0.6) else (ramp - x) ** 2
            light *= 1 - random.uniform(0.05, 0.3) * np.exp(-spot / size**2)
        if self.chance(0.15):
            # Crumpled or grainy paper.
            side = random.randint(4, 24)
            blots = Image.fromarray(self.noise.standard_normal((side, side), np.float32))
            mottle = np.asarray(blots.resize((SIDE, SIDE), Image.Resampling.BICUBIC))
            light *= 1 + random.uniform(0.005, 0.035) * mottle
        return np.asarray(greys * light * random.uniform(0.35, 1), np.float32)

    def halo(self, ink: Greys) -> Greys:
        """An outline or a glow round some ink, from 0 to 1."""
        blur = ImageFilter.GaussianBlur(self.random.triangular(0.7, 4, 1))
        spread = Image.fromarray((255 * ink).astype(np.uint8)).filter(blur)
        return (np.asarray(spread, np.float32) / self.random.uniform(40, 120)).clip(0, 1)

    def cell(self, label: int) -> NDArray[np.uint8]:
        random = self.random
        screen = not HAND < label < STRAY and self.chance(0.35)
        ink, dark = self.content(label, screen), self.ground(screen)
        pale = self.chance(0.25 if screen or BLANK < label <= HAND else 0.8)
        has_halo = screen and self.chance(0.08)
        if has_halo:
            dark += self.halo(ink) * (random.uniform(-1.1, -0.2) - dark)
        dark += ink * (random.uniform(0.35 if pale else 0.8, 1.1) - dark)
        if not screen and self.chance(0.2):
            # Print from the other side of the page, or something rubbed out.
            ghost = self.content(random.randint(1, 18), screen)
            dark += random.uniform(0.02, 0.12) * (ghost[:, ::-1] if self.chance(0.4) else ghost)
        depth = random.uniform(90, 170) if screen else random.uniform(70, 190)
        greys = (130 if has_halo else 200 if screen else 235) - depth * dark
        if not screen:
            greys = self.photographed(greys)

        image = Image.fromarray(greys.clip(0, 255).astype(np.uint8))
        if not screen:
            blur = random.triangular(0, 4.0 if label <= HAND else 2.2, 0.5)
            image = image.filter(ImageFilter.GaussianBlur((blur, blur * random.uniform(0.6, 1.2))))
        size = round(random.triangular(15, 48, 44))
        greys = np.asarray(image.resize((size, size), Image.Resampling.BILINEAR), np.float32)
        if not screen:
            greys = greys + self.noise.normal(0, random.triangular(0, 6, 1), greys.shape)
        image = Image.fromarray(greys.clip(0, 255).astype(np.uint8))
        if self.chance(0.4):
            file = io.BytesIO()
            image.save(file, "JPEG", quality=random.randint(35, 90))
            image = Image.open(file)
        return np.asarray(image.resize((SIDE // 2, SIDE // 2), Image.Resampling.BILINEAR))


def main() -> None:
    cells = Cells(Path(sys.argv[1]), SEED)
    labels = cells.random.choices(range(20), [20] + [4] * 9 + [5] * 9 + [1.5], k=COUNT)
    np.savez(sys.argv[2], cells=np.stack([cells.cell(label) for label in labels]), labels=labels)


if __name__ == "__main__":
    main()
