name: CI

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:

permissions:
  contents: read

jobs:
  # The targets and flags are those of the files that are released.
  test:
    strategy:
      fail-fast: false
      matrix:
        include:
          - { os: ubuntu-latest, target: x86_64-unknown-linux-gnu }
          - { os: windows-latest, target: x86_64-pc-windows-gnu }
          - { os: macos-latest, target: aarch64-apple-darwin }
    runs-on: ${{ matrix.os }}
    env:
      RUSTUP_TOOLCHAIN: 1.95-${{ matrix.target }}
      CARGO_TARGET_X86_64_UNKNOWN_LINUX_GNU_RUSTFLAGS: -C target-feature=+crt-static
    steps:
      - uses: actions/checkout@v4
      - run: rustup toolchain install 1.95-${{ matrix.target }} --profile minimal
      - run: cargo test --locked --target ${{ matrix.target }}

  build:
    if: startsWith(github.ref, 'refs/tags/')
    needs: test
    runs-on: ubuntu-latest
    env:
      RUSTUP_TOOLCHAIN: "1.95"
    steps:
      - uses: actions/checkout@v4
      - run: rustup toolchain install 1.95 --profile minimal --target x86_64-pc-windows-gnu
      - run: sudo apt-get update && sudo apt-get install -y g++-mingw-w64-x86-64 wine
      - run: python3 -m venv tools && tools/bin/pip install maturin wheel && echo "$PWD/tools/bin" >> "$GITHUB_PATH"
      - run: scripts/release.sh
      - run: scripts/check-release.sh
      - uses: actions/upload-artifact@v4
        with: { name: linux-and-windows, path: dist }

  build-macos:
    if: startsWith(github.ref, 'refs/tags/')
    needs: test
    runs-on: macos-latest
    env:
      RUSTUP_TOOLCHAIN: "1.95"
    steps:
      - uses: actions/checkout@v4
      - run: rustup toolchain install 1.95 --profile minimal
      - run: cargo build --release --locked --target aarch64-apple-darwin
      - run: mkdir dist && cp target/aarch64-apple-darwin/release/devilcity dist/devilcity-macos-arm64
      - run: scripts/check-binary.sh cpp 'mended copy' "$PWD/dist/devilcity-macos-arm64"
      - uses: actions/upload-artifact@v4
        with: { name: macos, path: dist }

  release:
    needs: [build, build-macos]
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with: { path: dist, merge-multiple: true }
      - run: gh release create "$GITHUB_REF_NAME" dist/* --generate-notes --repo "$GITHUB_REPOSITORY"
        env:
          GH_TOKEN: ${{ github.token }}
