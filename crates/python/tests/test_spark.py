import runpy
import sys

import ninefold
import pyarrow.parquet as pq
import pytest
from boards import EMPTY, LEAST, PUZZLE, SOLUTION, TYPO

pytestmark = pytest.mark.spark


@pytest.fixture(scope="module")
def job(repository, tmp_path_factory):
    """Runs the example's command line on a local Spark, and reads what it wrote."""
    from pyspark.sql import SparkSession

    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("SPARK_LOCAL_IP", "127.0.0.1")
        patch.setenv("SPARK_LOCAL_HOSTNAME", "localhost")
        patch.setenv("PYSPARK_PYTHON", sys.executable)
        builder = SparkSession.builder.master("local[2]").config("spark.ui.enabled", False)
        spark = builder.config("spark.driver.bindAddress", "127.0.0.1").getOrCreate()
        main = runpy.run_path(repository / "crates/python/examples/spark.py")["main"]

        def run(*arguments):
            output = tmp_path_factory.mktemp("spark") / "output"
            main([*map(str, arguments), str(output)])
            return pq.read_table(output), output

        yield run
        spark.stop()


def test_a_data_set_is_solved_and_rated(job, tmp_path):
    puzzles = [PUZZLE, TYPO, EMPTY.replace(".", "0"), "junk", ""]
    csv = tmp_path / "puzzles.csv"
    csv.write_text("id,quiz\n" + "".join(f"{i},{puzzle}\n" for i, puzzle in enumerate(puzzles)))
    table, _ = job("rate", "--column", "quiz", csv)
    assert table.sort_by("id").drop_columns(["id", "quiz"]).to_pydict() == {
        "ninefold_solution": [SOLUTION, None, LEAST, None, None],
        "ninefold_status": ["unique", "unsolvable", "multiple", "invalid", "invalid"],
        "ninefold_rating": [1.2, None, None, None, None],
        "ninefold_level": ["easy", None, None, None, None],
    }


def test_quoted_fields_stay_whole(job, tmp_path):
    csv = tmp_path / "puzzles.csv"
    fields = ['"The ""Monday"", easy"', '"two\nlines"', "plain", r'"C:\puzzles\"']
    csv.write_text("name,puzzle\n" + "".join(f"{field},{PUZZLE}\n" for field in fields))
    assert job("rate", csv)[0].select(["name", "ninefold_rating"]).to_pydict() == {
        "name": ['The "Monday", easy', "two\nlines", "plain", "C:\\puzzles\\"],
        "ninefold_rating": [1.2] * 4,
    }


@pytest.mark.parametrize("chunk", [7, 1000])
def test_generating_does_not_depend_on_the_partitioning(job, chunk):
    _, folder = job("generate", "--seed", 42, "--level", "hard", "--chunk", chunk, 50)
    columns = job("rate", folder)[0].sort_by("index").to_pydict()
    assert columns["puzzle"] == [it.puzzle for it in ninefold.generate(50, seed=42, level="hard")]
    assert columns["solution"] == columns["ninefold_solution"]
    assert columns["rating"] == columns["ninefold_rating"]
