"""Makes harder versions of some photos, for `examples/score.rs`: `variations.py PHOTOS FOLDER`."""

import sys
from collections.abc import Iterator
from pathlib import Path
from random import Random

from PIL import Image, ImageFilter


def variations(photo: Image.Image, random: Random) -> Iterator[tuple[str, Image.Image]]:
    smooth = Image.Resampling.BICUBIC
    for degrees in (90, 180, 270):
        yield f"turned{degrees}", photo.rotate(degrees, expand=True)
    yield "tilted", photo.rotate(random.uniform(0, 360), smooth, expand=True, fillcolor="#765")

    # A mottled table, of which the photo takes up a ninth.
    size = (3 * photo.width, 3 * photo.height)
    blots = Image.frombytes("RGB", (60, 200), random.randbytes(60 * 200 * 3))
    scene = blots.filter(ImageFilter.GaussianBlur(1)).resize(size, smooth)
    scene.paste(photo, (random.randrange(2 * photo.width), random.randrange(2 * photo.height)))
    yield "small", scene


def main() -> None:
    photos, folder = map(Path, sys.argv[1:])
    random = Random(1)
    folder.mkdir(exist_ok=True)
    with (folder / "truth.tsv").open("w") as truth:
        for name, grid in map(str.split, (photos / "truth.tsv").read_text().splitlines()):
            for kind, image in variations(Image.open(photos / name).convert("RGB"), random):
                image.save(folder / f"{kind}_{name}", quality=92)
                print(f"{kind}_{name}", grid, sep="\t", file=truth)


if __name__ == "__main__":
    main()
