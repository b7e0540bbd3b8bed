"""Runs a Python solution again and again in one process, since starting Python takes longer than a small grid does."""

from __future__ import annotations

import os
import sys
import threading
from types import CodeType
from typing import Callable

USUAL_RECURSION_LIMIT = 1000


def run_command(command: str, run: Callable[[str], int] = os.system) -> int:
    """On Windows the prompt of `pause` would be taken for the program's output."""
    return 0 if command.strip().lower() == "pause" else run(command)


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
    os.system = run_command  # type: ignore[assignment]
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
