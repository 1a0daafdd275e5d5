from pathlib import Path

import ninefold
import pytest


@pytest.fixture(scope="session")
def generated():
    """Enough distinct puzzles for several runs on several threads."""
    return ninefold.generate(3000, seed=1)


@pytest.fixture(scope="session")
def repository():
    return Path(__file__).parents[3]
