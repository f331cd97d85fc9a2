name: CI

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:

permissions:
  contents: read

env:
  # Warnings fail the build, and each new Rust brings new ones. The Linux container has this too.
  RUSTUP_TOOLCHAIN: 1.95.0

defaults:
  run:
    shell: bash

jobs:
  linux:
    runs-on: ubuntu-latest
    # A program needs a C library as new as the one it was built with, so this is an old one.
    container:
      image: rust:1.95.0-bookworm
      # The tests of a full disk mount a small one, in a namespace of their own.
      options: --cap-add SYS_ADMIN --security-opt apparmor=unconfined
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v5
      # The checkout belongs to another user than the container's.
      - run: git config --global --add safe.directory "$PWD"
      - run: rustup component add clippy rustfmt
      # It installs the ntfy that the online tests play through.
      - uses: mamba-org/setup-micromamba@v2
        with:
          init-shell: none
      - run: .ci/run
      - uses: actions/upload-artifact@v7
        with:
          name: linux
          path: target/packages/*
          if-no-files-found: error

  native:
    name: ${{ matrix.system }}
    strategy:
      fail-fast: false
      matrix:
        system: [windows, macos]
    runs-on: ${{ matrix.system }}-latest
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v5
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal --no-self-update
      - if: matrix.system == 'macos'
        run: rustup target add aarch64-apple-darwin x86_64-apple-darwin
      - run: cargo test --locked
      - run: packaging/${{ matrix.system }}.sh
      - uses: actions/upload-artifact@v7
        with:
          name: ${{ matrix.system }}
          path: target/packages/*.zip
          if-no-files-found: error

  release:
    if: github.ref_type == 'tag'
    needs: [linux, native]
    runs-on: ubuntu-latest
    permissions:
      contents: write
    env:
      GH_TOKEN: ${{ github.token }}
      GH_REPO: ${{ github.repository }}
    steps:
      - uses: actions/download-artifact@v8
        with:
          merge-multiple: true
      - name: Check that the tag is the packages' version
        run: test -e "tictactoe-${GITHUB_REF_NAME#v}-macos.zip"
      - run: sha256sum tictactoe* >SHA256SUMS
      - name: Attach the packages to the release
        run: |
          gh release view "$GITHUB_REF_NAME" || gh release create "$GITHUB_REF_NAME" --verify-tag --generate-notes
          gh release upload "$GITHUB_REF_NAME" --clobber tictactoe* SHA256SUMS
