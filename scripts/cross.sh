#!/usr/bin/env bash
# What building for Windows from Linux, and running the result under Wine, take. Other scripts source it.
# Without a prebuilt standard library it is built from source: rustup's rust-src, or the folder in RUST_LIBRARY.

windows=x86_64-pc-windows-gnu
cross=$PWD/target/cross
library=${RUST_LIBRARY:-$(rustc --print sysroot)/lib/rustlib/src/rust/library}
build_std=()

use_library_source() {
    export RUSTC_BOOTSTRAP=1 __CARGO_TESTS_ONLY_SRC_ROOT=$library
    # That variable changes how the macros' crates are built. In one folder, each kind of build would undo the other.
    export CARGO_BUILD_BUILD_DIR=$cross/build
}

prepare_windows() {
    [ ! -d "$(rustc --print sysroot)/lib/rustlib/$windows" ] || return 0
    use_library_source
    # shellcheck disable=SC2034 # The callers use it.
    build_std=(-Zbuild-std)
    # The two start-up objects come with a prebuilt standard library, so here they are made by hand.
    mkdir -p "$cross"
    for name in rsbegin rsend; do
        rustc --target $windows --emit obj -O --cap-lints allow "$library/rtstartup/$name.rs" -o "$cross/$name.o"
    done
    printf '#!/bin/sh\ncd "%s" && exec x86_64-w64-mingw32-gcc "$@"\n' "$cross" >"$cross/mingw-gcc"
    chmod +x "$cross/mingw-gcc"
    # The grammars' C would else be compiled with that linker, in the wrong folder.
    export CARGO_TARGET_X86_64_PC_WINDOWS_GNU_LINKER=$cross/mingw-gcc CC_x86_64_pc_windows_gnu=x86_64-w64-mingw32-gcc
}

prepare_wine() {
    mkdir -p "$cross"
    export CARGO_TARGET_X86_64_PC_WINDOWS_GNU_RUNNER=wine WINEPREFIX=$cross/wine WINEDEBUG=-all WINEPATH=$cross
    # Wine 8 lacks the library from which Rust takes random bytes.
    x86_64-w64-mingw32-gcc -shared -o "$cross/bcryptprimitives.dll" -xc - -ladvapi32 <<'SOURCE'
unsigned char SystemFunction036(void *, unsigned long);
__declspec(dllexport) int ProcessPrng(void *bytes, unsigned long long size) { return SystemFunction036(bytes, size); }
SOURCE
}

# Makes Wine a Chinese pupil's computer: code page 936, GCC 5.3 in Dev-C++'s folder, a Python that only the registry
# knows, and nothing on the PATH. It takes the folders of the two. `prepare_wine` comes first.
prepare_pupils_computer() {
    local drive=$WINEPREFIX/drive_c
    mkdir -p "$cross/locale"
    [ -d "$cross/locale/zh_CN.UTF-8" ] || localedef -i zh_CN -f UTF-8 "$cross/locale/zh_CN.UTF-8"
    export LOCPATH=$cross/locale WINEDLLOVERRIDES='mscoree,mshtml=;winedbg.exe=d'
    # This shell started without that path, and would complain that it has no such locale itself.
    export LC_ALL=zh_CN.UTF-8 2>/dev/null
    wineboot -i >/dev/null 2>&1
    mkdir -p "$drive/Program Files (x86)/Dev-Cpp"
    ln -sfn "$1/Library/mingw-w64" "$drive/Program Files (x86)/Dev-Cpp/MinGW64"
    ln -sfn "$2" "$drive/Python39"
    wine reg add 'HKCU\Software\Python\PythonCore\3.9\InstallPath' /ve /d 'C:\Python39' /f >/dev/null
}
