# A tag such as v0.1.0 becomes a release with every package. A run started by hand only builds them.
name: Release

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

defaults:
  run:
    shell: bash

env:
  RUSTUP_TOOLCHAIN: "1.95"

jobs:
  linux:
    runs-on: ubuntu-24.04
    # An old system, as the package needs at least the C library that it was built with.
    container: ubuntu:22.04
    steps:
      - name: Install what the bare system lacks
        run: |
          apt-get update
          apt-get install -y --no-install-recommends build-essential ca-certificates curl git python3
          curl --proto '=https' -fsS https://sh.rustup.rs |
            sh -s -- -y --no-modify-path --profile minimal --default-toolchain "$RUSTUP_TOOLCHAIN"
          echo "$HOME/.cargo/bin" >>"$GITHUB_PATH"
      - uses: actions/checkout@v7
      - run: cargo install cargo-deb --locked
      - run: cargo build --release --locked
      - run: mkdir target/packages && assets/packaging/debian --no-build --output target/packages/
      - uses: actions/upload-artifact@v7
        with: { name: linux, path: target/packages/, if-no-files-found: error }

  windows:
    # Built on Linux, for the target that .ci/windows tests. It needs no runtime DLL.
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v7
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal --target x86_64-pc-windows-gnu
      - run: sudo apt-get update && sudo apt-get install -y gcc-mingw-w64-x86-64-win32 nsis zip
      - run: cargo build --release --locked --target x86_64-pc-windows-gnu
      # This linker keeps unused code, so pakli-cli would carry the whole window.
      - run: cargo build --release --locked --target x86_64-pc-windows-gnu --no-default-features
      - run: assets/packaging/windows target/x86_64-pc-windows-gnu/release target/packages
      - uses: actions/upload-artifact@v7
        with: { name: windows, path: target/packages/, if-no-files-found: error }

  macos:
    # Named, so that a new macOS cannot break the build of an old tag.
    runs-on: macos-26
    steps:
      - uses: actions/checkout@v7
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal --target aarch64-apple-darwin,x86_64-apple-darwin
      - run: cargo build --release --locked --target aarch64-apple-darwin --target x86_64-apple-darwin
      - run: assets/packaging/macos target/{aarch64,x86_64}-apple-darwin/release target/packages
      - uses: actions/upload-artifact@v7
        with: { name: macos, path: target/packages/, if-no-files-found: error }

  release:
    if: github.ref_type == 'tag'
    needs: [linux, windows, macos]
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    env:
      GH_TOKEN: ${{ github.token }}
      GH_REPO: ${{ github.repository }}
    steps:
      - uses: actions/download-artifact@v8
        with: { path: packages, merge-multiple: true }
      - name: Check that the tag is the version in Cargo.toml
        run: ls "packages/pakli-${GITHUB_REF_NAME#v}-windows-setup.exe"
      - name: Attach the packages to the release
        run: |
          gh release view "$GITHUB_REF_NAME" ||
            gh release create "$GITHUB_REF_NAME" --verify-tag --title "Pakli ${GITHUB_REF_NAME#v}" --generate-notes
          gh release upload "$GITHUB_REF_NAME" packages/* --clobber
