#!/usr/bin/env bash
# Swaps each wrong-answer bug in for the BFS, and reports how soon the `differential` target finds it.
#   corpus  replay the committed corpus; every bug must be found
#   empty   start from nothing, 60 s for each bug; nine in ten must be found, small-infinity among them
#   plain   the same without our mutator and feedback, for comparison
set -euo pipefail
cd "$(dirname "$0")/.."

mode=${1:?give corpus, empty or plain}
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
case $mode in
    corpus) arguments=(-runs=0 corpus/differential) ;;
    empty | plain) arguments=(-max_total_time=60 "-seed=${SEED:-1}") ;;
    *) echo "give corpus, empty or plain" >&2 && exit 2 ;;
esac
[ "$mode" != plain ] || export DEVILCITY_PLAIN=1
cargo fuzz build -s none --no-trace-compares differential
fuzzer=${CARGO_TARGET_DIR:-fuzz/target}/$(rustc -vV | sed -n 's/^host: //p')/release/differential
# These three give right answers, slowly.
bugs=$(cargo run -q -- bugs | cut -d' ' -f1 | grep -vE '^(exponential-search|mark-on-pop|depth-first-relaxation)$')

missed=() all=0
printf '| bug | runs | seconds |\n| --- | --- | --- |\n'
for bug in $bugs; do
    SECONDS=0 all=$((all + 1))
    DEVILCITY_BUG=$bug "$fuzzer" -max_len=10003 -print_final_stats=1 "-artifact_prefix=$scratch/" "${arguments[@]}" \
        >"$scratch/log" 2>&1 || true
    runs=$(sed -n 's/^stat::number_of_executed_units: *//p' "$scratch/log")
    grep -q 'the solvers disagree' "$scratch/log" || { missed+=("$bug") && runs="not found in $runs"; }
    echo "| $bug | $runs | $SECONDS |"
done
echo "found $((all - ${#missed[@]})) of $all"
case $mode in
    corpus) [ ${#missed[@]} -eq 0 ] ;;
    empty) [ $((10 * ${#missed[@]})) -le $all ] && [[ " ${missed[*]} " != *" small-infinity "* ]] ;;
esac
