#!/usr/bin/env bash
# Runs the main commands with each file in dist/, with no Rust on the PATH. Needs g++, MinGW-w64 and Wine.
set -euo pipefail
cd "$(dirname "$0")/.."
source scripts/cross.sh
prepare_wine

scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
python3 -m venv "$scratch/venv"
install=("$scratch/venv/bin/pip" install -q --no-index --disable-pip-version-check)
"${install[@]}" dist/*linux*.whl
"${install[@]}" --platform win_amd64 --only-binary :all: --target "$scratch/windows" dist/*win*.whl
cmp "$scratch"/windows/*/devilcity.exe dist/devilcity-windows-x86_64.exe

export PATH=/usr/bin:/bin
if command -v cargo rustc; then echo "Rust is on the PATH" >&2 && exit 1; fi
if readelf -d dist/devilcity-linux-x86_64 | grep NEEDED; then echo "the Linux binary is not static" >&2 && exit 1; fi

of_wheel=$(scripts/check-binary.sh cpp 'mended copy' "$scratch/venv/bin/devilcity")
of_linux=$(scripts/check-binary.sh cpp 'mended copy' "$PWD/dist/devilcity-linux-x86_64")
of_windows=$(scripts/check-binary.sh exe 'WA on a grid of 2' wine "$PWD/dist/devilcity-windows-x86_64.exe")
if [ "$of_wheel" != "$of_linux" ] || [ "$of_linux" != "$of_windows" ]; then echo "the suites differ" >&2 && exit 1; fi
