name: Release

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

jobs:
  build:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-22.04, windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v4
      - run: rustup toolchain install 1.95 --profile minimal && rustup default 1.95
      - run: cargo build --release --locked && mkdir dist
      - if: runner.os == 'Linux'
        run: cargo install cargo-deb --locked && cargo deb --no-build --output dist/
      - if: runner.os == 'Windows'
        run: cp target/release/pakli.exe target/release/pakli-cli.exe README.md assets/Inter-LICENSE.txt dist/
      - if: runner.os == 'macOS'
        # An archive, because an uploaded file loses its permission to run.
        run: |
          cp README.md assets/Inter-LICENSE.txt target/release/
          tar -C target/release -czf dist/pakli-macos.tar.gz pakli pakli-cli README.md Inter-LICENSE.txt
      - uses: actions/upload-artifact@v4
        with:
          name: pakli-${{ runner.os }}
          path: dist/
