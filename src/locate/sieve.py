"""Runs many edits of one Python solution in one process.

The job comes as JSON on standard input. Each edit that is begun adds `?` to the file `results`, and `!` if it gets all
cases right. An edit that takes too long ends the process, and the caller starts another with the edits after it.
"""

from __future__ import annotations

import json
import math
import os
import sys
import threading
import time

from devilcity_rerun import output_of

WATCH_SECONDS = 0.01


class Watchdog(threading.Thread):
    """Ends the process once that has used a given CPU time. A timer on the wall clock would fail on a busy machine."""

    deadline = math.inf

    def allow(self, seconds: float) -> None:
        self.deadline = time.process_time() + seconds

    def run(self) -> None:
        while time.process_time() < self.deadline:
            time.sleep(WATCH_SECONDS)
        os._exit(1)


def main() -> None:
    job = json.loads(sys.stdin.buffer.read())
    sys.path[0] = sys.argv[1]
    results = os.open("results", os.O_WRONLY | os.O_CREAT)
    os.dup2(os.open(os.devnull, os.O_WRONLY), 2)
    watchdog = Watchdog(daemon=True)
    watchdog.start()
    source = job["source"].encode()
    for start, end, new in job["edits"]:
        os.write(results, b"?")
        try:
            text = (source[:start] + new.encode() + source[end:]).decode()
            for call, trapped in job["traps"]:
                text = text.replace(call, trapped)
            code = compile(text, "edited", "exec")
            for given, wanted, seconds in job["cases"]:
                watchdog.allow(seconds)
                if output_of(code, given, job["input"], job["output"]) != wanted:
                    break
            else:
                os.write(results, b"!")
        except BaseException:  # noqa: BLE001, S110
            pass
        watchdog.allow(math.inf)
    os._exit(0)


main()
