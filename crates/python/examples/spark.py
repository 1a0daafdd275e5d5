"""Solves and rates a data set, or generates one, on Spark.

spark-submit spark.py rate puzzles.csv rated.parquet --column puzzle
spark-submit spark.py generate 100000000 hard.parquet --seed 42 --level hard
"""

import argparse
from collections.abc import Iterator

import ninefold
import pyarrow as pa
from pyspark.sql import DataFrame, SparkSession
from pyspark.sql.functions import monotonically_increasing_id
from pyspark.sql.types import StructType

# Spark runs a task on each core, so each call keeps to one thread.
THREADS = 1


def read_csv(spark: SparkSession, path: str) -> DataFrame:
    """Reads standard CSV, in which a quoted field may hold line breaks and doubled quotes."""
    # With no schema inferred, a puzzle of digits stays text and keeps its leading zeros.
    rows = spark.read.csv(path, header=True, multiLine=True, escape='"')
    # One task reads the whole file. Sorting by position spreads its rows over tasks, in order.
    return rows.sort(monotonically_increasing_id())


def solve_and_rate(puzzles: DataFrame, column: str) -> DataFrame:
    """Adds columns for the solution and the rating. A damaged row gets the status `invalid`."""
    added = StructType.fromDDL(
        "ninefold_solution string, ninefold_status string, ninefold_rating double, "
        "ninefold_level string"
    )

    def work(batches: Iterator[pa.RecordBatch]) -> Iterator[pa.RecordBatch]:
        for batch in batches:
            solutions, _ = ninefold.solve_many(batch[column], errors="coerce", threads=THREADS)
            rated = ninefold.rate_many(batch[column], errors="coerce", threads=THREADS)
            results = [
                solutions,
                pa.array(rated["status"], pa.string()),
                pa.array(rated["rating"], from_pandas=True),  # NaN becomes null.
                pa.array(rated["level"], pa.string()),
            ]
            yield pa.record_batch(batch.columns + results, names=batch.schema.names + added.names)

    return puzzles.mapInArrow(work, StructType(puzzles.schema.fields + added.fields))


def generate(spark: SparkSession, n: int, seed: int, level: str | None, chunk: int) -> DataFrame:
    """The seed's first `n` puzzles. Each depends on its index alone, not on the partitioning."""

    def work(batches: Iterator[pa.RecordBatch]) -> Iterator[pa.RecordBatch]:
        for start in (start for batch in batches for start in batch["id"].to_pylist()):
            indexes = range(start, min(start + chunk, n))
            made = ninefold.generate(indexes, seed=seed, level=level, rate=True, threads=THREADS)
            yield pa.record_batch(
                {
                    "index": indexes,
                    "puzzle": [each.puzzle for each in made],
                    "solution": [each.solution for each in made],
                    "rating": [each.difficulty and each.difficulty.rating for each in made],
                }
            )

    schema = "index long, puzzle string, solution string, rating double"
    return spark.range(0, n, chunk).mapInArrow(work, schema)


def main(arguments: list[str] | None = None) -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    commands = parser.add_subparsers(dest="command", required=True)
    rate = commands.add_parser("rate", help="solve and rate a data set")
    rate.add_argument("input", help="Parquet, or a .csv or .csv.gz with a header")
    rate.add_argument("--column", default="puzzle")
    make = commands.add_parser("generate", help="generate rated puzzles")
    make.add_argument("n", type=int)
    make.add_argument("--seed", type=int, required=True)
    make.add_argument("--level")
    make.add_argument("--chunk", type=int, default=10_000, help="puzzles made in one call")
    for command in (rate, make):
        command.add_argument("output", help="the Parquet folder to create")
    args = parser.parse_args(arguments)

    spark = SparkSession.builder.appName("ninefold").getOrCreate()
    if args.command == "generate":
        result = generate(spark, args.n, args.seed, args.level, args.chunk)
    elif args.input.endswith((".csv", ".csv.gz")):
        result = solve_and_rate(read_csv(spark, args.input), args.column)
    else:
        result = solve_and_rate(spark.read.parquet(args.input), args.column)
    result.write.parquet(args.output)


if __name__ == "__main__":
    main()
