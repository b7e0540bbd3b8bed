#!/usr/bin/env bash
# Checks other platforms from Linux: `scripts/platforms.sh [wasm] [types] [wine]`, all three by default.
#   wasm   runs the golden hashes where usize has 32 bits; needs Node
#   types  type-checks and lints for Windows and macOS; needs MinGW-w64's binutils
#   wine   builds for Windows, and runs the hashes and the runner's tests; needs MinGW-w64 and Wine
# The standard library is built from source: install rustup's rust-src, or set RUST_LIBRARY to its `library` folder.
set -euo pipefail
cd "$(dirname "$0")/.."

library=${RUST_LIBRARY:-$(rustc --print sysroot)/lib/rustlib/src/rust/library}
export RUSTC_BOOTSTRAP=1 __CARGO_TESTS_ONLY_SRC_ROOT=$library CARGO_TARGET_DIR=$PWD/target/platforms

wasm() {
    cargo build -q -Zbuild-std=std,panic_abort --target wasm32-unknown-unknown --no-default-features --example golden_wasm
    node -e '
        const module = new WebAssembly.Module(require("fs").readFileSync(process.argv[1]));
        const matching = new WebAssembly.Instance(module).exports.matching_hashes();
        console.log(matching > 0 ? "wasm32: all " + matching + " hashes match" : "wasm32: the hashes differ");
        process.exit(matching > 0 ? 0 : 1);
    ' "$CARGO_TARGET_DIR/wasm32-unknown-unknown/debug/examples/golden_wasm.wasm"
}

types() {
    for target in x86_64-pc-windows-gnu aarch64-apple-darwin; do
        cargo clippy -q -Zbuild-std --target "$target" --all-targets -- -D warnings
        echo "$target: no warnings"
    done
}

wine() {
    local target=x86_64-pc-windows-gnu startup=$CARGO_TARGET_DIR/startup
    # The two start-up objects come with a prebuilt standard library, so here they are made by hand.
    mkdir -p "$startup"
    for name in rsbegin rsend; do
        rustc --target $target --emit obj -O --cap-lints allow "$library/rtstartup/$name.rs" -o "$startup/$name.o"
    done
    printf '#!/bin/sh\ncd "%s" && exec x86_64-w64-mingw32-gcc "$@"\n' "$startup" >"$startup/mingw-gcc"
    chmod +x "$startup/mingw-gcc"
    export CARGO_TARGET_X86_64_PC_WINDOWS_GNU_LINKER=$startup/mingw-gcc CARGO_TARGET_X86_64_PC_WINDOWS_GNU_RUNNER=wine
    export WINEPREFIX=$CARGO_TARGET_DIR/wine WINEDEBUG=-all WINEPATH=$startup
    # Wine 8 lacks the library from which Rust takes random bytes.
    x86_64-w64-mingw32-gcc -shared -o "$startup/bcryptprimitives.dll" -xc - -ladvapi32 <<'SOURCE'
unsigned char SystemFunction036(void *, unsigned long);
__declspec(dllexport) int ProcessPrng(void *bytes, unsigned long long size) { return SystemFunction036(bytes, size); }
SOURCE
    cargo build -q -Zbuild-std --target $target --example habits
    DEVILCITY_HABITS=$CARGO_TARGET_DIR/$target/debug/examples/habits.exe \
        cargo test -q -Zbuild-std --target $target --no-fail-fast --test golden --test cli -- pinned runner:: generating::
}

[ $# -gt 0 ] || set -- wasm types wine
for part; do
    case $part in
        wasm) wasm ;;
        types) types ;;
        wine) wine ;;
        *) echo "give wasm, types or wine" >&2 && exit 2 ;;
    esac
done
