#!/usr/bin/env bash
# Does the contestant's and the coach's jobs on the computers that they have. `.ci/full` installs what this needs.
#   scripts/computers.sh windows GCC_FOLDER PYTHON_FOLDER   under Wine, with all of `cargo test` for the shipped target
#   scripts/computers.sh linux GCC G++                      with these in place of gcc and g++
set -euo pipefail
cd "$(dirname "$0")/.."
source scripts/cross.sh

jobs=(computer:: classroom:: next_run::sweep_running_again next_run::the_programs_own)
programs=(tests/solvers/pupils/* tests/solvers/slips/*)
usual=$PWD/target/debug/devilcity
cargo build -q

on_windows() {
    prepare_windows
    prepare_wine
    prepare_pupils_computer "$1" "$2"
    # Otherwise each first process would start all of Wine's services, and they would hold its pipes open.
    wineserver -w
    wineserver -p
    wineboot >/dev/null 2>&1
    trap 'wineserver -k' EXIT
    cargo build -q "${build_std[@]}" --target $windows --example habits
    export DEVILCITY_HABITS=$PWD/target/$windows/debug/examples/habits.exe
    cargo test -q "${build_std[@]}" --target $windows --no-fail-fast
    cargo test -q "${build_std[@]}" --target $windows --test cli -- --ignored "${jobs[@]}"
    scripts/same-lines.py "env LC_ALL=C '$usual'" "wine '$PWD/target/$windows/debug/devilcity.exe'" "${programs[@]}"
}

on_linux() {
    folder=$(mktemp -d)
    trap 'rm -rf "$folder"' EXIT
    # A compiler finds its parts by its own path, so a link would not do.
    printf '#!/bin/sh\nexec "%s" "$@"\n' "$1" >"$folder/gcc"
    printf '#!/bin/sh\nexec "%s" "$@"\n' "$2" >"$folder/g++"
    chmod +x "$folder"/*
    tests=$(cargo test --no-run --test cli 2>&1 | sed -n 's/.*Executable.*(\(.*\))/\1/p')
    PATH=$folder:$PATH "$tests" -q --ignored "${jobs[@]}"
    scripts/same-lines.py "'$usual'" "env 'PATH=$folder:$PATH' '$usual'" "${programs[@]}"
}

case ${1-} in
    windows) on_windows "$2" "$3" ;;
    linux) on_linux "$2" "$3" ;;
    *) echo "give windows or linux" >&2 && exit 2 ;;
esac
