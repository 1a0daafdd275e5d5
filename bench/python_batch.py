"""Times Python's `solve_many` on a million puzzles, as a ratio to the Rust batch call.

With a release build of the package installed (`pip install ./crates/python`):

    python bench/python_batch.py CORPUS [--threads N]
"""

import argparse
import os
import subprocess
import time
from importlib.util import find_spec
from itertools import cycle, islice
from pathlib import Path
from typing import Any

import ninefold
import numpy as np


def batches(puzzles: list[str]) -> dict[str, Any]:
    """The same puzzles in each form that is timed."""
    text = "".join(puzzles).replace(".", "0").encode()
    array = np.frombuffer(text, np.uint8).reshape(-1, 81) - ord("0")
    forms: dict[str, Any] = {
        "uint8 (n, 81)": array,
        "int64 (n, 9, 9)": array.astype(np.int64).reshape(-1, 9, 9),
        "uint8, Fortran order": np.asfortranarray(array),
        "list of str": puzzles,
    }
    if find_spec("pandas") and find_spec("pyarrow"):
        import pandas as pd

        forms["pandas column (Arrow)"] = pd.Series(puzzles, dtype="string[pyarrow]")
    return forms


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("corpus", type=Path, help="one puzzle a line; repeated to make up the size")
    parser.add_argument("--size", type=int, default=1_000_000)
    parser.add_argument("--threads", type=int, default=os.cpu_count())
    parser.add_argument("--rounds", type=int, default=5)
    args = parser.parse_args()

    # `str` makes each a string of its own, as they would be in a real data set.
    forms = batches([str(grid) for grid in islice(cycle(ninefold.read(args.corpus)), args.size)])
    rust = ["cargo", "run", "--quiet", "--release", "--bin", "engine", "--", "solve"]
    rust += [str(args.corpus.resolve()), f"--size={args.size}", f"--threads={args.threads}"]

    # The rivals take turns, so that a slow spell of the machine hits them all.
    times: dict[str, list[float]] = {name: [] for name in ["Rust", *forms]}
    for _ in range(args.rounds):
        unique, _, seconds = subprocess.check_output(rust, cwd=Path(__file__).parent).split()
        times["Rust"].append(float(seconds))
        for name, batch in forms.items():
            start = time.perf_counter()
            solutions, counts = ninefold.solve_many(batch, threads=args.threads)
            times[name].append(time.perf_counter() - start)
            del solutions
            if (counts == 1).sum() != int(unique):
                raise SystemExit(f"{name} disagrees with Rust")

    print(f"{args.size:,} puzzles, threads: {args.threads}, best of {args.rounds}")
    for name, each in times.items():
        print(f"{name:24}{min(each):7.3f} s{min(each) / min(times['Rust']):7.2f}x")


if __name__ == "__main__":
    main()
