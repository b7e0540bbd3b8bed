#!/usr/bin/env bash
# Runs the main commands with one released file, outside the checkout, and prints the checksum of the suite that it makes.
# It takes the solvers' ending (cpp, or exe to have MinGW-w64 build them), what the wrong one's report must hold, and
# the command.
set -euo pipefail
solvers=$(cd "$(dirname "$0")/../tests/solvers" && pwd)
ending=$1 report=$2
shift 2

scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cd "$scratch"
cp "$solvers/right/sol.cpp" "$solvers/slips/last-column.cpp" .
if [ "$ending" = exe ]; then
    x86_64-w64-mingw32-g++ -O2 -static sol.cpp -o sol.exe
    x86_64-w64-mingw32-g++ -O2 -static last-column.cpp -o last-column.exe
fi

export LC_ALL=C
{
    "$@" gen --answer 1000 --seed 1 | "$@" solve | grep -x 1000
    "$@" "sol.$ending" --seed 1 --count 100 | grep passed
    "$@" fuzz "sol.$ending" --seed 1 --count 300 | grep passed
    { "$@" stress "last-column.$ending" --seed 1 --count 30 || [ $? = 1 ]; } | grep "$report"
    "$@" suite --format luogu --seed 2027 --out suite.zip | grep wrote
} >&2
cksum <suite.zip
