"""Logs the probes of many runs in one process. The job and the results have the form that batch.rs gives."""

from __future__ import annotations

import builtins
import functools
import io
import os
import struct
import sys
from array import array
from types import CodeType
from typing import Any, Callable

from devilcity_rerun import output_of

LARGEST = 2**31 - 1
NO_NUMBER = -(2**31)
EVERY_TIME = -1
EXITED, CRASHED, ENDLESS = range(3)
Function = Callable[..., Any]


class Stop(BaseException):
    """Ends a run that has used up its events."""


def install_probes(trace: array[int], most_events: int, forced_probe: int, when: int, forced: int) -> None:
    """The probes are closures, which Python calls faster than methods."""
    most_numbers = 2 * most_events
    append = trace.append
    occurrences = 0

    def value(probe: int, thing: Any) -> Any:
        append(probe)
        append(thing if isinstance(thing, int) and -LARGEST <= thing <= LARGEST else NO_NUMBER)
        return thing

    def literal(probe: int, number: int) -> int:
        nonlocal occurrences
        if probe == forced_probe:
            if when in (EVERY_TIME, occurrences):
                number = forced
            occurrences += 1
        append(probe)
        append(number)
        return number

    def decision(probe: int, holds: object) -> bool:
        return literal(probe, 1 if holds else 0) != 0

    def mark(probe: int) -> None:
        if len(trace) >= most_numbers:
            raise Stop
        append(probe)
        append(0)

    def frame(probe: int) -> Callable[[Function], Function]:
        def logged(function: Function) -> Function:
            @functools.wraps(function)
            def call(*arguments: Any, **named: Any) -> Any:
                mark(probe)
                result = function(*arguments, **named)
                value(probe, 1)
                return result

            return call

        return logged

    for function in (value, literal, decision, mark, frame):
        setattr(builtins, "devilcity_" + function.__name__, function)


def do_job(code: CodeType, orders: bytes) -> None:
    job = io.BytesIO(orders)

    def number() -> int:
        return int.from_bytes(job.read(4), "big", signed=True)

    def text() -> str:
        return job.read(number()).decode()

    input_name, output_name = text(), text()
    with open("results", "wb", buffering=0) as results:
        for _ in range(number()):
            trace = array("i")
            install_probes(trace, number(), number(), number(), number())
            ending, output = EXITED, b""
            try:
                output = output_of(code, text(), input_name or None, output_name or None).encode()
            except Stop:
                ending = ENDLESS
            except BaseException:  # noqa: BLE001
                ending = CRASHED
            events = trace.tobytes()
            results.write(struct.pack(">ii", ending, len(output)) + output + struct.pack(">i", len(events)) + events)


def main() -> None:
    """With a second argument it stays: each byte that it reads stands for one more job in that file."""
    home, *job_files = sys.argv[1:]
    sys.path[0] = home
    with open("devilcity-copy.py", encoding="utf-8") as source:
        code = compile(source.read(), "copy", "exec")
    if not job_files:
        do_job(code, sys.stdin.buffer.read())
        return
    requests, replies = os.dup(0), os.dup(1)
    # Nobody reads it, and the program's debugging lines would fill the disk.
    os.dup2(os.open(os.devnull, os.O_WRONLY), 2)
    while os.read(requests, 1):
        with open(job_files[0], "rb") as job:
            do_job(code, job.read())
        os.write(replies, b"!")


main()
