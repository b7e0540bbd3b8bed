#!/usr/bin/env python3
"""Checks that `stress` gives each program the same lines on two computers, but for those that only a sanitizer gives."""

import argparse
import json
import shlex
import shutil
import subprocess
import tempfile
import time
from pathlib import Path

FAULT_FOUND = 1


def lines_of(command: str, program: Path) -> tuple[set[int], set[int]]:
    """The first line of each fault and of each warning, and apart from those the sanitizers' lines."""
    with tempfile.TemporaryDirectory() as folder:
        shutil.copy(program, folder)
        words = [*shlex.split(command), "stress", "--seed", "1", "--json", program.name]
        run = subprocess.run(words, cwd=folder, stdin=subprocess.DEVNULL, capture_output=True, text=True, check=False)
    if run.returncode not in (0, FAULT_FOUND):
        raise SystemExit(f"{program}: {run.stderr}")
    report = json.loads(run.stdout)
    named = [fault for fault in report["faults"] + report["warnings"] if fault["line"]]
    by_sanitizer = {fault["line"] for fault in named if fault.get("evidence") == "sanitizer"}
    return {fault["line"] for fault in named} - by_sanitizer, by_sanitizer


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("usual", help="the command that runs devilcity on one computer")
    parser.add_argument("other", help="the command for the other, such as 'wine /path/devilcity.exe'")
    parser.add_argument("programs", nargs="+", type=Path)
    args = parser.parse_args()
    differing = 0
    for program in args.programs:
        usual, usual_sanitized = lines_of(args.usual, program)
        start = time.monotonic()
        other, other_sanitized = lines_of(args.other, program)
        is_same = usual - other_sanitized == other - usual_sanitized or usual == other
        differing += not is_same
        verdict = "same" if is_same else f"differs from {sorted(usual)}"
        print(f"{program.name:24} {time.monotonic() - start:5.1f} s  {sorted(other)} {verdict}", flush=True)
    raise SystemExit(1 if differing else 0)


if __name__ == "__main__":
    main()
