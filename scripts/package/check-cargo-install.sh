#!/usr/bin/env bash
# Installs hex-cli from the last commit, as `cargo install --git` does for a user, and plays a game.
set -euo pipefail
cd "$(dirname "$0")/../.."

root=$(mktemp -d)
trap 'rm -r "$root"' EXIT
# A debug build proves as much, sooner.
cargo install --quiet --locked --debug --git "file://$PWD" --rev "$(git rev-parse HEAD)" \
  --root "$root" --target-dir "${CARGO_TARGET_DIR:-target}/install" hex-cli
cd "$root"
printf 'a1\nb1\na2\n' | bin/hex-cli play --size 2 --opening none | tail -n 1 | grep 'Red wins'
