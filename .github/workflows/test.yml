name: Test

on:
  pull_request:
  workflow_call:

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-24.04
    timeout-minutes: 60
    env:
      # The runner's own Rust changes every six weeks, and its lints and sizes with it.
      RUSTUP_TOOLCHAIN: 1.96.0
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-node@v6
        with:
          node-version: 22
      - run: >-
          rustup toolchain install "$RUSTUP_TOOLCHAIN" --no-self-update
          --profile minimal --component clippy,rustfmt --target wasm32-unknown-unknown
      - uses: actions/cache@v5
        with:
          path: |
            .tools
            target
            ~/.cargo/registry
          key: build-${{ hashFiles('Cargo.lock', 'scripts/lib/toolchain.mjs') }}
      - run: bash .ci/run
      - uses: actions/upload-pages-artifact@v5
        with:
          path: dist
