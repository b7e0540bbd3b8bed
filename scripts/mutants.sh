#!/usr/bin/env bash
# Runs cargo-mutants on the puzzle, the solvers and the bounds, against their unit tests. Arguments go to it.
# Those files are copied into a crate of their own, where a mutant builds in a second.
set -euo pipefail
cd "$(dirname "$0")/.."

crate=$PWD/target/mutants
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
dependencies = { encoding_rs = "0.8", rand_chacha = "0.10", sha2 = "0.10", thiserror = "2" }
profile = { dev = { debug = false } }
workspace = {}
MANIFEST
cargo mutants --in-place --timeout 3 --build-timeout 60 -f 'src/puzzle/*.rs' -e bytes.rs -f 'src/solve/*.rs' \
    -f bounds.rs -f distances.rs "$@"
