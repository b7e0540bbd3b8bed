#!/usr/bin/env bash
# Installs from `cargo package`'s archive and from a git URL, outside the checkout, and runs the main commands.
set -euo pipefail
cd "$(dirname "$0")/.."

root=$PWD
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
export CARGO_TARGET_DIR=$scratch/target
cargo package -q --no-verify --allow-dirty
cd "$scratch"
tar xf target/package/devilcity-*.crate
# Only that it builds and runs is checked here, so optimising less will do.
export CARGO_PROFILE_RELEASE_OPT_LEVEL=1 CARGO_PROFILE_RELEASE_LTO=off
cargo install -q --locked --root archive --path devilcity-*/
cargo install -q --locked --root git --git "file://$root" devilcity
cp "$root/tests/solvers/right/sol.rs" .
for source in archive git; do
    devilcity=$source/bin/devilcity
    [ "$($devilcity gen --answer 1000 --seed 1 | $devilcity solve)" = 1000 ]
    $devilcity stress sol.rs --seed 1 --count 200 | grep passed
    $devilcity suite --format luogu --seed 2027 --out "$source.zip" | grep wrote
done
cmp archive.zip git.zip
