"""Splits photos by puzzle, a third of each kind held out: `split.py PHOTOS TRAIN HELD_OUT`."""

import sys
from collections import Counter
from hashlib import sha256
from pathlib import Path


def is_same_puzzle(a: str, b: str) -> bool:
    """Two photos of one puzzle may have more or less of it filled in."""
    shared = [(x, y) for x, y in zip(a, b, strict=True) if "." not in (x, y)]
    return len(shared) >= 17 and sum(x != y for x, y in shared) <= 1


def main() -> None:
    photos, train, held_out = map(Path, sys.argv[1:])
    puzzles: list[dict[str, str]] = []
    for name, grid in map(str.split, (photos / "truth.tsv").read_text().splitlines()):
        same = [puzzle for puzzle in puzzles if is_same_puzzle(grid, next(iter(puzzle.values())))]
        if same:
            same[0][name] = grid
        else:
            puzzles.append({name: grid})

    train.mkdir()
    held_out.mkdir()
    seen: Counter[str] = Counter()
    for puzzle in sorted(puzzles, key=lambda grids: sha256(min(grids.values()).encode()).digest()):
        kind = next(iter(puzzle)).split("-")[0]
        folder = train if seen[kind] % 3 else held_out
        seen[kind] += 1
        with (folder / "truth.tsv").open("a") as truth:
            for name, grid in puzzle.items():
                (folder / name).symlink_to((photos / name).resolve())
                print(name, grid, sep="\t", file=truth)


if __name__ == "__main__":
    main()
