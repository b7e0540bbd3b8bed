#!/usr/bin/env python3
"""Measures the sets in tests/solvers/blind, and prints what each edit rule and each mutation earned.

Several binaries run side by side, with one job each.
"""

import argparse
import csv
import json
import statistics
import subprocess
import tempfile
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
SETS = ROOT / "tests/solvers/blind"
COMMANDS = {"slips": ["stress"], "rare": ["fuzz", "--seconds", "60", "--no-locate"]}
FAULT_FOUND = 1


@dataclass
class Result:
    verdict: str
    seconds: float
    # The edit rules for a slip, and the kinds of grid or the mutations for a rare fault.
    earners: list[str]


def measure(binary: Path, set_name: str, program: str, true_lines: set[int], seed: str) -> Result:
    command = [str(binary), *COMMANDS[set_name], "--seed", seed, "--jobs", "1", "--json"]
    start = time.monotonic()
    with tempfile.TemporaryDirectory() as folder:
        run = subprocess.run(
            [*command, str(SETS / set_name / program)], cwd=folder, capture_output=True, text=True, check=False
        )
    seconds = time.monotonic() - start
    if run.returncode > FAULT_FOUND:
        raise SystemExit(f"{program}: {run.stderr}")
    faults = json.loads(run.stdout)["faults"]
    if not faults:
        return Result("passed", seconds, [])
    if set_name == "rare":
        return Result("found", seconds, faults[0].get("found_by", []))
    lines = {fault["line"] for fault in faults if fault["line"]}
    if not lines:
        return Result("no line", seconds, [])
    if not lines <= true_lines:
        return Result("other line", seconds, [])
    return Result("true line", seconds, sorted({rule for fault in faults for rule in fault.get("rules", [])}))


def measure_set(binaries: list[Path], set_name: str, seed: str, only: list[str]) -> None:
    with open(SETS / set_name / "expected.tsv", encoding="utf-8") as file:
        expected = list(csv.DictReader(file, delimiter="\t", quoting=csv.QUOTE_NONE))
    rows: list[list[Result]] = []
    for entry in expected:
        program = entry["program"]
        if only and program not in only:
            continue
        true_lines = {int(line) for line in entry["lines"].split(",")}
        with ThreadPoolExecutor(len(binaries)) as pool:
            runs = [pool.submit(measure, binary, set_name, program, true_lines, seed) for binary in binaries]
        row = [run.result() for run in runs]
        rows.append(row)
        cells = "".join(f"{result.verdict:>12} {result.seconds:4.0f} s" for result in row)
        print(f"{set_name}/{program:8}{cells}  {', '.join(row[0].earners)}", flush=True)
    for binary, results in zip(binaries, zip(*rows)):
        print(f"\n{binary}: median {statistics.median(result.seconds for result in results):.1f} s")
        print_counts(Counter(result.verdict for result in results))
        print_counts(Counter(f"by {earner}" for result in results for earner in result.earners))


def print_counts(counts: Counter[str]) -> None:
    for name, count in counts.most_common():
        print(f"{count:4}  {name}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("set", choices=COMMANDS)
    parser.add_argument("binaries", nargs="*", type=Path, default=[ROOT / "target/release/devilcity"])
    parser.add_argument("--seed", default="1")
    parser.add_argument("--only", nargs="+", default=[], metavar="PROGRAM")
    args = parser.parse_args()
    measure_set([binary.resolve() for binary in args.binaries], args.set, args.seed, args.only)


if __name__ == "__main__":
    main()
