name: Toolchains
description: Installs Node and Rust, with a cache of Cargo's work

inputs:
  targets:
    description: Rust targets to add, separated by commas
    default: ""

runs:
  using: composite
  steps:
    - uses: actions/setup-node@v4
      with:
        node-version: 22
        cache: npm
    # Pinned, because each new Clippy finds new things to refuse.
    - uses: dtolnay/rust-toolchain@1.95.0
      with:
        components: clippy, rustfmt
        targets: ${{ inputs.targets }}
    - uses: Swatinem/rust-cache@v2
