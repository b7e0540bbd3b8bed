#!/usr/bin/env bash
# Runs cargo-mutants on the puzzle, the solvers and the bounds, against their unit tests. Arguments go to it.
# It fails if a mutant survives that harmless-mutants.txt does not explain.
# Those files are copied into a crate of their own, where a mutant builds in a second.
set -euo pipefail
cd "$(dirname "$0")/.."

crate=$PWD/target/mutants harmless=$PWD/scripts/harmless-mutants.txt
rm -rf "$crate/src" && mkdir -p "$crate/src/generate"
cp -r src/puzzle src/solve "$crate/src"
cp src/generate/{board,bounds,distances,random}.rs "$crate/src/generate"
cp Cargo.lock "$crate"
cd "$crate"
echo 'mod generate; mod puzzle; mod solve; use {puzzle::*, solve::solve};' >src/lib.rs
echo 'mod board; mod bounds; mod distances; mod random; pub(crate) use {board::Frame, random::Random};' >src/generate/mod.rs
cat >Cargo.toml <<'MANIFEST'
package = { name = "core_parts", edition = "2024" }
lib = { doctest = false }
features = { default = ["arbitrary"], arbitrary = [] }
dependencies = { arbitrary = "1", encoding_rs = "0.8", rand_chacha = "0.10", sha2 = "0.10", thiserror = "2" }
profile = { dev = { debug = false } }
workspace = {}
MANIFEST
# The one slow test would take each mutant past the time limit.
cargo mutants --in-place --timeout 3 --build-timeout 60 -f 'src/puzzle/*.rs' -f 'src/solve/*.rs' \
    -f bounds.rs -f distances.rs "$@" -- -- --skip on_many_shapes || [[ $? == [23] ]] # It gives 2 for survivors and 3 for time-outs.
if sed -E 's/:[0-9]+:[0-9]+//' mutants.out/missed.txt | sort | comm -23 - <(sort "$harmless") | grep .; then
    echo "these mutants survive, and are not known to be harmless" >&2 && exit 1
fi
