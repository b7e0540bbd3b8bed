#!/usr/bin/env bash
# Runs the main commands with each file in dist/, outside the checkout and with no Rust on the PATH. Needs g++ and Wine.
set -euo pipefail
cd "$(dirname "$0")/.."
source scripts/cross.sh
prepare_wine

scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cp dist/* tests/solvers/right/sol.cpp tests/solvers/slips/last-column.cpp "$scratch"
cd "$scratch"
python3 -m venv venv
venv/bin/pip install -q --no-index --disable-pip-version-check ./*linux*.whl
venv/bin/pip install -q --no-index --disable-pip-version-check --platform win_amd64 --only-binary :all: --target windows ./*win*.whl
cmp windows/*/devilcity.exe devilcity-windows-x86_64.exe
x86_64-w64-mingw32-g++ -O2 -static sol.cpp -o sol.exe
x86_64-w64-mingw32-g++ -O2 -static last-column.cpp -o last-column.exe
export PATH=/usr/bin:/bin LC_ALL=C
if command -v cargo rustc; then echo "Rust is on the PATH" >&2 && exit 1; fi
if readelf -d devilcity-linux-x86_64 | grep NEEDED; then echo "the Linux binary is not static" >&2 && exit 1; fi

# Takes a name, the solvers' ending, what the wrong one's report must hold, and the command.
check() {
    local name=$1 ending=$2 report=$3
    shift 3
    [ "$("$@" gen --answer 1000 --seed 1 | "$@" solve)" = 1000 ]
    "$@" stress "sol.$ending" --seed 1 --count 100 | grep passed
    "$@" fuzz "sol.$ending" --seed 1 --count 300 | grep passed
    { "$@" stress "last-column.$ending" --seed 1 --count 30 || [ $? = 1 ]; } | grep "$report"
    "$@" suite --format luogu --seed 2027 --out "$name.zip" | grep wrote
}
check wheel cpp 'mended copy' venv/bin/devilcity
check linux cpp 'mended copy' ./devilcity-linux-x86_64
check windows exe 'WA on a grid of 2' wine devilcity-windows-x86_64.exe
cmp wheel.zip linux.zip
cmp linux.zip windows.zip
