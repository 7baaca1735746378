#!/usr/bin/env bash
# Installs the trainer's Python and its packages, once, and prints the folder of their programs.
exec "$(dirname "$0")/../scripts/conda-tools.sh" training \
  python=3.12 pytorch-cpu=2.13 numpy tqdm types-tqdm mypy=1.20 ruff=0.16
