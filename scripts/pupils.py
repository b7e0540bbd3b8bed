#!/usr/bin/env python3
"""Measures what `stress` tells the programs with pupils' mistakes, in one or more batches of tests/solvers/blind.

Several binaries take each program in turn, so that their times can be compared.
"""

import argparse
import csv
import json
import statistics
import subprocess
import tempfile
import time
from collections import Counter
from dataclasses import dataclass
from pathlib import Path

FAULT_FOUND = 1


@dataclass
class Result:
    mistakes: int
    # How many of the mistakes get one of their own lines, as the first line of a fault.
    told: int
    # The first lines that belong to none of them.
    other_lines: list[int]
    # The kinds of departure and the edit rules that gave a true line.
    earners: list[str]
    seconds: float


def true_lines(batch: Path) -> dict[Path, list[set[int]]]:
    """For each program, the lines of each of its mistakes."""
    programs: dict[Path, list[set[int]]] = {}
    with open(batch / "expected.tsv", encoding="utf-8") as file:
        for row in csv.DictReader(file, delimiter="\t", quoting=csv.QUOTE_NONE):
            lines = {int(line) for line in row["lines"].split(",")}
            programs.setdefault(batch / row["program"], []).append(lines)
    return programs


def most_told(mistakes: list[set[int]], lines: list[int]) -> int:
    """Each reported line counts for one mistake at most."""
    if not mistakes:
        return 0
    first, *others = mistakes
    counts = [most_told(others, lines)]
    for place, line in enumerate(lines):
        if line in first:
            counts.append(1 + most_told(others, lines[:place] + lines[place + 1 :]))
    return max(counts)


def measure(binary: Path, program: Path, mistakes: list[set[int]], seed: str) -> Result:
    command = [str(binary), "stress", "--seed", seed, "--json", str(program)]
    start = time.monotonic()
    with tempfile.TemporaryDirectory() as folder:
        run = subprocess.run(command, cwd=folder, capture_output=True, text=True, check=False)
    seconds = time.monotonic() - start
    if run.returncode not in (0, FAULT_FOUND):
        raise SystemExit(f"{program}: {run.stderr}")
    faults = [fault for fault in json.loads(run.stdout)["faults"] if fault["line"]]
    listed = set.union(*mistakes)
    earners: list[str] = []
    for fault in faults:
        if fault["line"] in listed:
            earners += fault.get("rules", [])
            earners += [fault["departure"]["kind"]] if fault.get("departure") else []
    lines = [fault["line"] for fault in faults]
    other_lines = [line for line in lines if line not in listed]
    return Result(len(mistakes), most_told(mistakes, lines), other_lines, earners, seconds)


def print_summary(binary: Path, results: tuple[Result, ...]) -> None:
    print(f"\n{binary}: {len(results)} programs, median {statistics.median(it.seconds for it in results):.1f} s")
    print(f"{sum(it.told > 0 for it in results):4}  get a true line")
    print(f"{sum(it.told == it.mistakes for it in results):4}  get one for every mistake")
    print(f"{sum(bool(it.other_lines) for it in results):4}  get a line that is not listed")
    for earner, count in Counter(earner for it in results for earner in it.earners).most_common():
        print(f"{count:4}  by {earner}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("batches", nargs="+", type=Path)
    parser.add_argument("--binaries", nargs="+", type=Path, default=[Path("target/release/devilcity")])
    parser.add_argument("--seed", default="1")
    args = parser.parse_args()
    rows: list[list[Result]] = []
    for batch in args.batches:
        for program, mistakes in true_lines(batch.resolve()).items():
            row = [measure(binary.resolve(), program, mistakes, args.seed) for binary in args.binaries]
            rows.append(row)
            cells = [f"{it.told}/{it.mistakes} {it.other_lines or ''!s:8} {it.seconds:5.1f} s" for it in row]
            print(f"{batch.name}/{program.name:8}", "   ".join(cells), flush=True)
    for binary, results in zip(args.binaries, zip(*rows)):
        print_summary(binary, results)


if __name__ == "__main__":
    main()
