"""Runs many edits of one Python solution in one process, since starting Python takes longer than a small grid does.

The folder holds job.json. Each edit that is begun adds `?` to the file `results`, and `!` if it gets all cases right.
An edit that takes too long ends the process, and the caller starts another with the edits after it.
"""

from __future__ import annotations

import faulthandler
import json
import os
import sys
import threading
from types import CodeType

MOST_BYTES = 2 << 30


def run(code: CodeType, given: str, input_name: str | None, output_name: str | None) -> str:
    for name in ("stdin", input_name or "stdin"):
        with open(name, "w", encoding="utf-8") as file:
            file.write(given)
    if output_name and os.path.exists(output_name):
        os.remove(output_name)
    for number, name, mode in ((0, "stdin", os.O_RDONLY), (1, "stdout", os.O_WRONLY | os.O_CREAT | os.O_TRUNC)):
        opened = os.open(name, mode)
        if opened != number:
            os.dup2(opened, number)
            os.close(opened)
    sys.stdin = open(0, encoding="utf-8", closefd=False)  # noqa: SIM115
    sys.stdout = own_output = open(1, "w", encoding="utf-8", closefd=False)  # noqa: SIM115
    sys.setrecursionlimit(1000)
    variables = {"__name__": "__main__"}
    try:
        exec(code, variables)  # noqa: S102
    except SystemExit as stop:
        if stop.code:
            raise
    for thread in threading.enumerate():
        if thread is not threading.current_thread():
            thread.join()
    # This closes the files that it left open.
    variables.clear()
    for stream in (sys.stdout, own_output):
        if not stream.closed:
            stream.flush()
    with open(output_name if output_name and os.path.exists(output_name) else "stdout", encoding="utf-8") as file:
        return file.read().strip()


def main() -> None:
    os.chdir(sys.argv[1])
    if sys.platform == "linux":
        import resource

        resource.setrlimit(resource.RLIMIT_DATA, (MOST_BYTES, MOST_BYTES))
    with open("job.json", encoding="utf-8") as file:
        job = json.load(file)
    results = os.open("results", os.O_WRONLY | os.O_CREAT)
    quiet = os.open(os.devnull, os.O_WRONLY)
    os.dup2(quiet, 2)
    source = job["source"].encode()
    for start, end, new in job["edits"]:
        os.write(results, b"?")
        try:
            code = compile((source[:start] + new.encode() + source[end:]).decode(), "edited", "exec")
            for given, wanted, seconds in job["cases"]:
                faulthandler.dump_traceback_later(seconds, exit=True, file=quiet)
                if run(code, given, job["input"], job["output"]) != wanted:
                    break
            else:
                os.write(results, b"!")
        except BaseException:  # noqa: BLE001, S110
            pass
        faulthandler.cancel_dump_traceback_later()
    os._exit(0)


main()
