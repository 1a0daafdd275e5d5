"""Times Python's `solve_many` on a million puzzles, as a ratio to the Rust batch call.

With --verify it times `verify_many`, as a ratio to `solve_many` on the same batch.

With a release build of the package installed (`pip install ./crates/python`):

    python bench/python_batch.py CORPUS [--threads N] [--verify]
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


def time_verify(puzzles: list[str], threads: int, rounds: int) -> None:
    """On answers that are all right, and on answers that are wrong in every blank."""
    solutions = np.frombuffer("".join(map(str, ninefold.solve_many(puzzles)[0])).encode(), np.uint8)
    blanks = np.frombuffer("".join(puzzles).encode(), np.uint8) == ord(".")
    spoiled = np.where(blanks, (solutions - ord("0")) % 9 + ord("1"), solutions)
    answers = {
        verdict: batches([line.tobytes().decode() for line in lines.reshape(-1, 81)])
        for verdict, lines in [("right", solutions), ("wrong", spoiled)]
    }
    print(f"{'':24}solve_many  all right  all wrong")
    for name, batch in batches(puzzles).items():
        times: dict[str, list[float]] = {"solve": [], "right": [], "wrong": []}
        for rival in [*times] * rounds:
            start = time.perf_counter()
            result: tuple[Any, Any]
            if rival == "solve":
                result = ninefold.solve_many(batch, threads=threads)
            else:
                result = ninefold.verify_many(batch, answers[rival][name], threads=threads)
            times[rival].append(time.perf_counter() - start)
            if rival != "solve" and set(result[0]) != {rival}:
                raise SystemExit(f"{name}: some answers are not {rival}")
            del result
        solve, right, wrong = map(min, times.values())
        print(f"{name:24}{solve:8.3f} s{right / solve:10.2f}x{wrong / solve:10.2f}x")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("corpus", type=Path, help="one puzzle a line; repeated to make up the size")
    parser.add_argument("--size", type=int, default=1_000_000)
    parser.add_argument("--threads", type=int, default=os.cpu_count())
    parser.add_argument("--rounds", type=int, default=5)
    parser.add_argument("--verify", action="store_true")
    args = parser.parse_args()

    # `str` makes each a string of its own, as they would be in a real data set.
    puzzles = [str(grid) for grid in islice(cycle(ninefold.read(args.corpus)), args.size)]
    if args.verify:
        return time_verify(puzzles, args.threads, args.rounds)
    forms = batches(puzzles)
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
