#!/usr/bin/env bash
# Runs cargo-mutants on the puzzle, the solvers and the bounds, against the quick tests of those parts.
set -euo pipefail
cd "$(dirname "$0")/.."

# Without optimisation each mutant builds in a fraction of the time.
export CARGO_PROFILE_DEV_OPT_LEVEL=0 CARGO_PROFILE_DEV_DEBUG=false
cargo mutants --no-default-features --timeout 6 -f 'src/puzzle/*.rs' -f 'src/solve/*.rs' -f src/generate/bounds.rs \
    -f src/generate/distances.rs -e src/puzzle/bytes.rs "$@" \
    --cargo-arg=--lib -- -- puzzle:: solve:: bounds:: distances::
