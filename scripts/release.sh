#!/usr/bin/env bash
# Builds into dist/ a static Linux binary, a Windows .exe, and a wheel of each. Needs maturin, wheel and MinGW-w64.
set -euo pipefail
cd "$(dirname "$0")/.."
source scripts/cross.sh

linux=x86_64-unknown-linux-gnu
rm -rf dist

# A static binary runs with any libc, so its wheel says both kinds.
CARGO_TARGET_X86_64_UNKNOWN_LINUX_GNU_RUSTFLAGS='-C target-feature=+crt-static' \
    maturin build -q --release --locked --target $linux --compatibility manylinux2014 --auditwheel skip --out dist
python3 -m wheel tags --remove --platform-tag +musllinux_1_1_x86_64 dist/*.whl
prepare_windows
maturin build -q --release --locked --target $windows "${build_std[@]}" --out dist

take_binary() { python3 -c '
import sys, zipfile
wheel = zipfile.ZipFile(sys.argv[1])
sys.stdout.buffer.write(wheel.read(next(name for name in wheel.namelist() if "/scripts/" in name)))' "$1"; }
take_binary dist/*linux*.whl >dist/devilcity-linux-x86_64
take_binary dist/*win*.whl >dist/devilcity-windows-x86_64.exe
chmod +x dist/devilcity-*
ls -l dist
