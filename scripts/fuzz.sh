#!/usr/bin/env bash
# Runs fuzz targets from the committed corpus: `scripts/fuzz.sh -max_total_time=300 [TARGET...]`, or `-runs=N`.
# SEED picks another seed than 1.
set -euo pipefail
cd "$(dirname "$0")/.."

limit=${1:?give a libFuzzer limit, such as -runs=2000 or -max_total_time=300}
shift
[ $# -gt 0 ] || set -- differential invariants parse generate shrink testset
for target; do
    # libFuzzer writes into the first folder, so the scratch one goes before the committed one.
    mkdir -p "fuzz/corpus/$target"
    echo "== $target"
    # Tracing comparisons makes the solvers ten times slower.
    cargo fuzz run -s none --no-trace-compares "$target" "fuzz/corpus/$target" "corpus/$target" -- \
        "$limit" "-seed=${SEED:-1}" -max_len=10003 -malloc_limit_mb=256 -timeout=60 -verbosity=0 -print_final_stats=1
done
