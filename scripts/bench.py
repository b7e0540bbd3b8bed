#!/usr/bin/env python3
"""Measures devilcity beside its peers, in one run, and prints a Markdown table. Needs Linux, g++ and pip."""

import argparse
import os
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Sequence
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
TARGET = Path(os.environ.get("CARGO_TARGET_DIR", ROOT / "target"))
TOOLS = TARGET / "peers"
DEVILCITY = TARGET / "release" / "devilcity"
CYARON = [TOOLS / "venv/bin/python", ROOT / "benches/peers/with_cyaron.py"]
CORES = len(os.sched_getaffinity(0))

Command = Sequence[object]


def output(command: Command, given: str = "") -> str:
    words = [str(word) for word in command]
    return subprocess.run(words, input=given, stdout=subprocess.PIPE, text=True, check=True, cwd=ROOT).stdout


def seconds(command: Command) -> float:
    """The wall time of one run in an empty folder."""
    with tempfile.TemporaryDirectory() as folder:
        start = time.perf_counter()
        quiet = subprocess.DEVNULL
        subprocess.run([str(word) for word in command], cwd=folder, stdout=quiet, stderr=quiet, check=True)
        return time.perf_counter() - start


def medians(rounds: int, *commands: Command) -> list[float]:
    """The commands take turns, so that a slow minute hits them all."""
    times = [[seconds(command) for command in commands] for _ in range(rounds)]
    return [statistics.median(column) for column in zip(*times)]


def megabytes(command: Command) -> float:
    """The peak memory, read by GNU time so that this script's own does not count."""
    with tempfile.NamedTemporaryFile("r") as report:
        seconds(["/usr/bin/time", "-f", "%M", "-o", report.name, *command])
        return int(report.read()) / 1024


def compiled(source: Path, *flags: str) -> Path:
    program = TOOLS / source.stem
    output(["g++", "-O2", "-w", "-pthread", *flags, source, "-o", program])
    return program


def gen(arguments: str) -> Command:
    return [DEVILCITY, "gen", "--seed", "1", *arguments.split()]


def row(work: str, ours: str, peer: str, ratio: float) -> None:
    print(f"| {work} | {ours} | {peer} | {ratio:.2f}× |", flush=True)


def solving() -> None:
    textbook = compiled(ROOT / "benches/peers/textbook.cpp")
    for work, arguments in [
        ("uniform 100×100", "--count 200"),
        ("100×100 with answers 2,000 to 9,000", "--count 30 --answer 2000..9000"),
        ("reachable, up to 5×5", "--count 20000 --cols 1..5 --rows 1..5 --answer reachable"),
        ("uniform, up to 5×5", "--count 20000 --cols 1..5 --rows 1..5"),
    ]:
        grids = TOOLS / "grids.txt"
        grids.write_text(output(gen(arguments)))
        ours, our_sum = map(int, output(["cargo", "bench", "-q", "--bench", "timing", "--", grids]).split())
        peer, peer_sum = map(int, output([textbook], grids.read_text()).split())
        if our_sum != peer_sum:
            sys.exit(f"the solvers disagree on {work}")
        row(f"solve, {work}", f"{ours / 1000:.3g} µs", f"textbook C++ {peer / 1000:.4g} µs", peer / ours)


def writing() -> None:
    job = "--count 1000 --out cases"
    ours, alone, peer = medians(3, gen(job), gen(f"{job} --jobs 1"), [*CYARON, "write", 1000])
    for work, taken in [("write 1,000 cases", ours), ("the same on one core", alone)]:
        row(work, f"{taken:.2f} s", f"CYaRon, inputs alone {peer:.2f} s", peer / taken)


def exact_answers(stall: Path | None) -> None:
    summary = output(["cargo", "bench", "-q", "--bench", "timing"]).strip()
    print(f"| every answer from 11 to 2,500, in one process | {summary} | | |", flush=True)
    if stall:
        program = compiled(stall)
        pairs = [
            medians(1, gen(f"--answer {answer} --jobs 1"), [program, 100, 100, answer, 1])
            for answer in range(25, 2501, 25)
        ]
        averages: dict[str, Callable[[Sequence[float]], float]] = {"median": statistics.median, "mean": statistics.fmean}
        for name, average in averages.items():
            ours, peer = (1000 * average(column) for column in zip(*pairs))
            row(f"answers 25, 50… 2,500, a process each, {name}", f"{ours:.1f} ms", f"{peer:.1f} ms", peer / ours)


def stressing() -> None:
    solver = compiled(ROOT / "tests/solvers/right/sol.cpp", "-static")
    spawn = compiled(ROOT / "benches/peers/spawn.cpp")
    grid = TOOLS / "small.in"
    grid.write_text(output(gen("--cols 6 --rows 6 --answer reachable")))
    runs, peer_runs = 12000, 500
    stress = [DEVILCITY, "stress", solver, "--seed", 1, "--cols", "1..10", "--rows", "1..10", "--count", runs]
    starts = [[spawn, solver, grid, runs, jobs] for jobs in (CORES, 2 * CORES)]
    ours, peer, *baselines = medians(7, stress, [*CYARON, "compare", peer_runs, solver], *starts)
    baseline = min(baselines)
    rate = f"{runs / ours:.0f} cases/s"
    row("stress, up to 10×10", rate, f"CYaRon's Compare {peer_runs / peer:.0f}/s", runs / ours / (peer_runs / peer))
    row("the same", rate, f"only starting the solver {runs / baseline:.0f}/s", baseline / ours)


def scaling() -> None:
    small, large = "--cols 316 --rows 316", "--cols 1000 --rows 1000"
    for work, base, tenfold in [
        ("cells, uniform, with answers", f"{small} --count 50 --out a", f"{large} --count 50 --out a"),
        ("cells, answer a tenth of them", f"{small} --answer 10000 --count 30", f"{large} --answer 100000 --count 30"),
        ("cells, NEVER", f"{small} --answer never --count 10", f"{large} --answer never --count 10"),
        ("cases, to a folder", "--count 1000 --out a", "--count 10000 --out a"),
        ("cases, to standard output", "--count 2000", "--count 20000"),
    ]:
        before, after = medians(7, gen(base), gen(tenfold))
        sizes = [f"{taken:.2f} s, {megabytes(gen(job)):.0f} MB" for taken, job in [(after, tenfold), (before, base)]]
        row(f"ten times the {work}", sizes[0], f"the smaller job {sizes[1]}", after / before)
    job = gen(f"{large} --answer 100000")
    print(f"| one 1000×1000 with the answer 100,000 | {seconds(job):.2f} s, {megabytes(job):.0f} MB | | |")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--stall", type=Path, help="a C++ generator run as PROGRAM COLS ROWS ANSWER SEED")
    parser.add_argument("parts", nargs="*", help="solve, write, exact, stress or scale; all by default")
    arguments = parser.parse_args()
    parts: dict[str, Callable[[], None]] = {
        "solve": solving,
        "write": writing,
        "exact": lambda: exact_answers(arguments.stall and arguments.stall.resolve()),
        "stress": stressing,
        "scale": scaling,
    }
    if unknown := set(arguments.parts) - set(parts):
        parser.error(f"no such part: {', '.join(unknown)}")
    if not shutil.which("g++"):
        sys.exit("g++ is needed for the C++ baselines")
    TOOLS.mkdir(parents=True, exist_ok=True)
    output(["cargo", "build", "--release", "-q"])
    output([sys.executable, "-m", "venv", TOOLS / "venv"])
    output([CYARON[0], "-m", "pip", "install", "-q", "--disable-pip-version-check", "cyaron==0.7.0"])
    print("| work | devilcity | peer | ratio |\n| --- | --- | --- | --- |")
    for name in arguments.parts or parts:
        parts[name]()


if __name__ == "__main__":
    main()
