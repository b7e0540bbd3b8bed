#!/usr/bin/env bash
# Checks other platforms from Linux: `scripts/platforms.sh [wasm] [types] [wine]`, all three by default.
#   wasm   runs the pinned seeds where usize has 32 bits; needs Node
#   types  type-checks and lints for macOS and Windows; needs MinGW-w64
#   wine   builds for Windows, and runs the runner's tests and the pinned seeds; needs MinGW-w64 and Wine
set -euo pipefail
cd "$(dirname "$0")/.."
source scripts/cross.sh
use_library_source

wasm() {
    cargo build -q -Zbuild-std=std,panic_abort --target wasm32-unknown-unknown --no-default-features --example seeds_wasm
    node -e '
        const module = new WebAssembly.Module(require("fs").readFileSync(process.argv[1]));
        const moved = new WebAssembly.Instance(module).exports.moved_seeds();
        console.log("wasm32: " + moved + " seeds give another grid");
        process.exit(moved === 0 ? 0 : 1);
    ' target/wasm32-unknown-unknown/debug/examples/seeds_wasm.wasm
}

types() {
    # Nothing is linked, so the grammars' C, which needs Apple's headers, is built for this machine instead.
    CC_aarch64_apple_darwin=gcc CRATE_CC_NO_DEFAULTS=1 SDKROOT=/ \
        cargo clippy -q -Zbuild-std --target aarch64-apple-darwin --all-targets -- -D warnings
    # For this target clippy asks for a `const` that is there already.
    cargo clippy -q -Zbuild-std --target $windows --all-targets -- -D warnings -A clippy::missing_const_for_thread_local
    echo "macOS and Windows: no warnings"
}

under_wine() {
    prepare_windows
    prepare_wine
    cargo build -q "${build_std[@]}" --target $windows --example habits
    DEVILCITY_HABITS=$PWD/target/$windows/debug/examples/habits.exe \
        cargo test -q "${build_std[@]}" --target $windows --no-fail-fast --test library --test cli -- \
        seeds_give_the runner:: generating::gen harmless::of_two others_packages::a_solver
}

[ $# -gt 0 ] || set -- wasm types wine
for part; do
    case $part in
        wasm) wasm ;;
        types) types ;;
        wine) under_wine ;;
        *) echo "give wasm, types or wine" >&2 && exit 2 ;;
    esac
done
