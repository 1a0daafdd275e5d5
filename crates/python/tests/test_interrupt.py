"""Signals come from another Python thread, which can run only if the call has released the GIL.
Only the third that is handled raises, and a call that did not listen would leave just one to handle
when it ended."""

import subprocess
import sys

import pytest
from boards import MONSTER

PROGRAM = """
import itertools, signal, sys, threading
import numpy as np
from ninefold import *

def send():
    while not done.wait(0.05):
        if sys._current_frames()[threading.main_thread().ident].f_code.co_name != "<module>":
            signal.raise_signal(signal.SIGINT)

def handle(*_):
    if next(handled) == 3:
        raise KeyboardInterrupt

EMPTY, MONSTER = "." * 81, {monster!r}
monsters = np.broadcast_to(Grid(MONSTER).to_numpy(), (5_000_000, 9, 9))
done, handled = threading.Event(), itertools.count(1)
signal.signal(signal.SIGINT, handle)
threading.Thread(target=send).start()
try:
    {call}
except KeyboardInterrupt:
    print("stopped", count(MONSTER))
finally:
    done.set()
"""


@pytest.mark.parametrize(
    "call",
    [
        "solve_many(monsters)",
        "solve_many(monsters, threads=1)",
        "count(EMPTY, 10**18)",
        "count_many([EMPTY] * 3, 10**18)",
        "check(EMPTY, limit=10**18)",
        "rate_many([MONSTER] * 1000)",
        "generate(10**12)",
        "generate(clues=17, effort=10**18)",
        "count(Variant(EMPTY, rules='diagonal'), 10**18)",
        "check(Variant(EMPTY, rules='diagonal'), limit=10**18)",
        "solve_many([Variant('.' * 625)] * 1000)",
        "shuffle_many(monsters[:1], copies=5_000_000)",
        "rate(MONSTER)",
        "explain(MONSTER)",
        "hint(MONSTER)",
    ],
)
def test_ctrl_c_stops_a_long_call(call):
    command = [sys.executable, "-c", PROGRAM.format(call=call, monster=MONSTER)]
    result = subprocess.run(command, capture_output=True, text=True, timeout=60)
    assert (result.stdout, result.stderr) == ("stopped 1\n", "")
