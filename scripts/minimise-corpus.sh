#!/usr/bin/env bash
# Adds to corpus/ the fewest inputs from fuzz/corpus/ that reach code which it does not.
set -euo pipefail
cd "$(dirname "$0")/.."

for found in fuzz/corpus/*/; do
    target=$(basename "$found")
    [ -d "corpus/$target" ] || continue
    cargo fuzz run -s none --no-trace-compares "$target" "corpus/$target" "$found" -- -merge=1 -use_counters=0 -max_len=10003 -verbosity=0
done
