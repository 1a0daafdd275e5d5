"""Each call here would run for minutes or for ever. The signal comes from another Python thread,
which can run only if the call has released the GIL."""

import subprocess
import sys

import pytest
from boards import MONSTER

PROGRAM = """
import signal, sys, threading, time
import numpy as np
from ninefold import *

def interrupt():
    while sys._current_frames()[threading.main_thread().ident].f_code.co_name == "<module>":
        time.sleep(0.01)
    time.sleep(0.2)
    signal.raise_signal(signal.SIGINT)

EMPTY, MONSTER = "." * 81, {monster!r}
monsters = np.broadcast_to(Grid(MONSTER).to_numpy(), (20_000_000, 9, 9))
signal.signal(signal.SIGINT, signal.default_int_handler)
threading.Thread(target=interrupt).start()
try:
    {call}
except KeyboardInterrupt:
    print("stopped", count(MONSTER))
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
        "[rate(MONSTER) for _ in range(1000)]",
        "[explain(MONSTER) for _ in range(1000)]",
        "[hint(MONSTER) for _ in range(1000)]",
    ],
)
def test_ctrl_c_stops_a_long_call(call):
    command = [sys.executable, "-c", PROGRAM.format(call=call, monster=MONSTER)]
    result = subprocess.run(command, capture_output=True, text=True, timeout=60)
    assert (result.stdout, result.stderr) == ("stopped 1\n", "")
