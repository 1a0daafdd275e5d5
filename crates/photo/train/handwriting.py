"""Made-up handwriting: pen strokes in European and American forms, with a shaky hand."""

from random import Random

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageDraw

Points = NDArray[np.float64]

# A point is two figures, x and y, on a square from 0 to 9 with y down. The pen curves through the
# points, turns sharply at one that is followed by "!", and is lifted at "|".
FORMS = {
    1: ["50 49", "50 45 49", "60 39", "50 55 59", "23 50! 59", "14 42 60! 69", "06 33 60! 55 69",
        "31 50! 59", "22 50! 59 | 19 89", "23 50! 49! 19! 89", "13 32 50! 59 | 29 88",
        "20 80 | 50 59 | 19 89", "70 54 39"],
    2: ["12 30 60 82 65 19! 99", "12 40 71 74 47 19! 48 99", "11 50 72 56 29 08 16 47 79 98",
        "20 60 72 45 08 29 98", "10 70! 19! 99", "23 11 40 71 64 28 19! 58 88",
        "21 50 82 76 39 08 26 57 99", "11 40 62 45 18! 68 97",
        "21 40 61 54 28! 57 97"],
    3: ["11 40 71 63 34! 75 87 59 18", "10 80! 34! 75 87 59 18", "21 50 81 44! 85 87 49 08",
        "12 30 60 72 54 24! 64 96 78 49 17", "20 60 72 34! 65 77 49 19", "11 60 62 44! 76 68 29"],
    4: ["20 15! 95 | 70 79", "60 06! 96 | 60 69", "40 06! 96 | 63 69", "69 60! 06! 96",
        "10 13 35 74 | 80 75 79", "30 14 26 95 | 62 59", "50 16! 86 | 64 59", "10 04! 84! 80! 79",
        "40 23 07! 96 | 54 59", "20 14 34 73! 70! 69", "50 15! 45 94 | 72 49",
        "40 13 05 36 95 | 63 69"],
    5: ["80 20! 14! 43 75 87 59 18", "20 14! 53 85 78 49 18 | 20 90", "90 30! 23! 64 86 68 39 08",
        "30 24! 64 77 49 18 | 31 90", "80 40 21 23 64 77 49 18", "20 25! 54 86 69 29 | 20 70"],
    6: ["70 32 16 28 59 87 75 45 17", "60 23 17 49 88 85 55 37 39", "81 50 22 16 39 78 86 54 16",
        "50 23 17 39 78 76 46 18", "70 34 27 49 77 65 26", "40 14 17 49 87 85 56 48",
        "30 24 28 59 87 65 37", "60 33 17 39 67 55 26 07"],
    7: ["10 90! 39", "10 80! 49 | 25 85", "12! 10! 80! 54 49", "01 40 80! 55 39 | 15 94",
        "11 50 80! 74 69", "10 41 80! 59 | 35 95", "13! 10! 80! 49 | 35 85",
        "00 70! 64 69 | 35 94"],
    8: ["71 40 11 33 66 78 49 18 26 63 81", "44 22 40 71 63 44 17 39 78 76 44",
        "40 21 23 44 73 71 40 | 44 16 28 59 87 75 44", "60 30 22 55 77 49 27 45 72 80",
        "81 50 21 34 76 68 29 17 54 71", "60 31 33 56 48 19 17 44 91"],
    9: ["81 50 11 13 44 82! 80! 79", "71 40 12 24 64 81! 85 68 39 18", "80 40 12 24 53 80! 49",
        "70 30 12 35 73 71! 76 59 19", "82 60 21 13 45 83! 82! 89",
        "71 40 11 23 63 71! 77 69 39 17", "70 31 13 34 72! 70! 65 69"],
}  # fmt: skip


def curve(points: Points) -> Points:
    """A Catmull-Rom spline through the points."""
    ends = np.vstack([2 * points[0] - points[1], points, 2 * points[-1] - points[-2]])
    a, b, c, d = (ends[i : i + len(points) - 1, None] for i in range(4))
    t = np.linspace(0, 1, 6)[None, :, None]
    bend = (2 * a - 5 * b + 4 * c - d) * t**2 + (3 * b - a - 3 * c + d) * t**3
    return np.asarray(b + ((c - a) * t + bend) / 2).reshape(-1, 2)


def strokes(digit: int, random: Random) -> list[Points]:
    """The curves of one writing of a digit, about the origin and one unit high."""
    curves: list[Points] = []
    shake = random.uniform(0.2, 0.6)
    for stroke in random.choice(FORMS[digit]).split("|"):
        points: list[list[float]] = []
        for word in stroke.split():
            points.append([int(figure) + random.gauss(0, shake) for figure in word[:2]])
            if word.endswith("!") and len(points) > 1:
                curves.append(curve(np.array(points)))
                points = points[-1:]
        if len(points) > 1:
            curves.append(curve(np.array(points)))

    width, slant = random.uniform(0.45, 0.9), random.gauss(0.08, 0.16)
    rise, bow, waist, taper = (random.gauss(0, spread) for spread in (0.12, 0.25, 0.25, 0.3))
    for line in curves:
        x, y = (line[:, 0] / 9 - 0.5) * width, line[:, 1] / 9 - 0.5
        line[:, 0] = x * (1 + taper * y) - slant * y + bow * (y * y - 0.1)
        line[:, 1] = y - rise * x + waist * (y * y - 0.25)
    return curves


def write(digit: int, height: float, pen: float, random: Random) -> Image.Image:
    """A digit's ink, so many pixels high, in the middle of a square."""
    side = int(1.4 * height) + 6
    ink = Image.new("L", (2 * side, 2 * side))
    draw, pressure = ImageDraw.Draw(ink), random.uniform(0, 0.5)
    for line in strokes(digit, random):
        points = [(x, y) for x, y in (line * 2 * height + side).tolist()]
        for start in range(0, len(points) - 1, 6):
            shade = int(255 * (1 - pressure * random.random()))
            draw.line(points[start : start + 7], shade, max(1, round(2 * pen)), joint="curve")
    return ink.reduce(2)
