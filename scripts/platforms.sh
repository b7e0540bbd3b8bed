#!/usr/bin/env bash
# Checks other platforms from Linux: `scripts/platforms.sh [wasm] [types]`, both by default.
#   wasm   runs the pinned seeds where usize has 32 bits; needs Node
#   types  type-checks and lints for macOS and Windows; needs MinGW-w64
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
    x86_64-w64-mingw32-g++ -std=gnu++98 -fsyntax-only -Wall -Wextra -Werror src/runner/resident.cpp
    echo "macOS and Windows: no warnings"
}

[ $# -gt 0 ] || set -- wasm types
for part; do
    case $part in
        wasm) wasm ;;
        types) types ;;
        *) echo "give wasm or types" >&2 && exit 2 ;;
    esac
done
