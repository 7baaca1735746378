#!/usr/bin/env bash
# Sets up Python and PyTorch, builds the Rust half, and trains. `--help` lists the options.
set -euo pipefail
cd "$(dirname "$0")"

tools=$(./tools.sh)
cargo build --release --locked -p hex-training -p hex-convolution -p hex-cli
# Without these, the allocator hands every layer's memory back to the system and asks for it again.
export MALLOC_TRIM_THRESHOLD_=1000000000 MALLOC_MMAP_THRESHOLD_=1000000000
exec "$tools/python" -m hextrain "$@"
