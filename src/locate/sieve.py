"""Runs many edits of one Python solution in one process, since starting Python takes longer than a small grid does.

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
from types import CodeType

USUAL_RECURSION_LIMIT = 1000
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


def point_streams_at_files() -> None:
    """Replaces the descriptors too, since fast readers use those directly."""
    for number, name, mode in ((0, "stdin", os.O_RDONLY), (1, "stdout", os.O_WRONLY | os.O_CREAT | os.O_TRUNC)):
        opened = os.open(name, mode)
        if opened != number:
            os.dup2(opened, number)
            os.close(opened)
    sys.stdin = open(0, encoding="utf-8", closefd=False)  # noqa: SIM115
    sys.stdout = open(1, "w", encoding="utf-8", closefd=False)  # noqa: SIM115


def output_of(code: CodeType, given: str, input_name: str | None, output_name: str | None) -> str:
    for name in {"stdin", input_name or "stdin"}:
        with open(name, "w", encoding="utf-8") as file:
            file.write(given)
    if output_name and os.path.exists(output_name):
        os.remove(output_name)
    point_streams_at_files()
    own_output = sys.stdout
    sys.setrecursionlimit(USUAL_RECURSION_LIMIT)
    variables = {"__name__": "__main__"}
    try:
        exec(code, variables)  # noqa: S102
    except SystemExit as stop:
        if stop.code:
            raise
    for thread in threading.enumerate():
        if thread is not threading.current_thread() and not thread.daemon:
            thread.join()
    # This closes the files that it left open.
    variables.clear()
    for stream in (sys.stdout, own_output):
        if not stream.closed:
            stream.flush()
    with open(output_name if output_name and os.path.exists(output_name) else "stdout", encoding="utf-8") as file:
        return file.read().strip()


def main() -> None:
    job = json.loads(sys.stdin.buffer.read())
    sys.path[0] = job["home"]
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
