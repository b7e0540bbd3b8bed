#!/usr/bin/env bash
# Fuzzes C and C++ solvers with devilcity and with AFL++ at once, a core each: `scripts/beside-afl.sh SOURCE...`
# It prints the seconds until each has found a fault. Needs Debian's afl++.
set -euo pipefail
root=$(dirname "$0")/..
limit=60
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
[ -n "${DEVILCITY:-}" ] || cargo build -q --release --manifest-path "$root/Cargo.toml"
devilcity=${DEVILCITY:-$root/target/release/devilcity}
export AFL_QUIET=1 AFL_NO_UI=1 AFL_NO_AFFINITY=1 AFL_SKIP_CPUFREQ=1 AFL_I_DONT_CARE_ABOUT_MISSING_CRASHES=1
export AFL_BENCH_UNTIL_CRASH=1

g++ -O2 -c "$root/benches/peers/afl_harness.cpp" -o "$scratch/harness.o"
mkdir "$scratch/seeds"
# The puzzle's sample, and a uniform grid of the largest shape.
printf '\4\3\2\2\5\6\12\2\1\0\0\2\2\1\1\0\0\1\0\1\1\0' >"$scratch/seeds/sample"
python3 -c 'import random, sys; sys.stdout.buffer.write(b"\x63\x63" + random.Random(1).randbytes(10000))' >"$scratch/seeds/large"

afl_build() {
    local language=c++
    [[ $1 != *.c ]] || language=c
    afl-clang-fast++ -O2 -w -x $language "$1" -x none "$scratch/harness.o" -Wl,--wrap=main -o "$scratch/$2"
}

echo '| program | devilcity, with compiling and shrinking | AFL++ |'
echo '| --- | --- | --- |'
for source; do
    rm -rf "$scratch/afl" "$scratch/ours"
    # An index past the end of an array must stop it, as the sanitizers do for devilcity.
    AFL_USE_UBSAN=1 afl_build "$source" target
    AFL_LLVM_CMPLOG=1 afl_build "$source" cmplog
    afl-fuzz -s 1 -V $limit -t 1000 -i "$scratch/seeds" -o "$scratch/afl" -c "$scratch/cmplog" -- "$scratch/target" \
        >"$scratch/log" 2>&1 &
    SECONDS=0
    # A fault's grid is printed as soon as it is shrunk.
    ours=$({ "$devilcity" fuzz "$source" --seed 1 --jobs 1 --seconds $limit --no-locate --lang en --out "$scratch/ours" ||
        [ $? = 1 ]; } 2>/dev/null | { read -r first && [[ $first != passed* ]] && echo "$SECONDS s"; cat >/dev/null; })
    # AFL++ will not start if every seed crashes, and a seed that does is a find.
    wait $! || grep -q 'results in a crash' "$scratch/log" || { tail "$scratch/log" >&2 && exit 2; }
    # A find's name holds its milliseconds.
    first=$(find "$scratch"/afl/default/{crashes,hangs} -name 'id*' | sed 's/.*,time:\([0-9]*\).*/\1/' | sort -n | sed -n 1p)
    theirs=${first:+$((first / 1000)) s}
    if grep -q 'results in a crash' "$scratch/log"; then theirs='0 s'; fi
    echo "| $(basename "$source") | ${ours:-not found} | ${theirs:-not found} |"
done
