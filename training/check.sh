#!/usr/bin/env bash
# Formats, lints and type-checks the trainer, and tests it against the engine.
set -euo pipefail
cd "$(dirname "$0")"

tools=$(./tools.sh)
"$tools/ruff" format --check .
"$tools/ruff" check .
"$tools/mypy" hextrain
cargo build --release --locked -p hex-training -p hex-convolution -p hex-cli
"$tools/python" -m unittest discover --start-directory tests --top-level-directory .
