#!/usr/bin/env bash
# Runs problemtools' `verifyproblem -e` on the kattis package, with and without subtasks. Any warning fails it.
# Arguments go to verifyproblem: `-p config data validators submissions graders` leaves out the part that needs TeX.
set -euo pipefail
cd "$(dirname "$0")/.."

scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
verify() {
    local package=$scratch/$1
    shift
    cargo run -q -- suite --format kattis --seed 2027 --owner 'The devilcity authors' --license cc-by-sa \
        --out "$package" "$@" | tail -n 1
    verifyproblem -e "$package" "${parts[@]}"
}
parts=("$@")
verify passfail
verify scored --subtask 30:cols=1..10,rows=1..10 --subtask 70
