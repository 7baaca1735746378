#!/usr/bin/env bash
# `conda-tools.sh NAME PACKAGE...` installs packages from conda-forge into the user's cache, once, and
# prints the folder that holds their programs.
set -euo pipefail

folder="${XDG_CACHE_HOME:-$HOME/.cache}/hex/$1"
shift
if [[ $(cat "$folder/installed" 2>/dev/null) != "$*" ]]; then
  if ! command -v micromamba >/dev/null; then
    echo "micromamba is missing, and is needed to install: $*. See https://mamba.readthedocs.io" >&2
    exit 1
  fi
  rm -rf "$folder"
  micromamba create --yes --quiet --prefix "$folder" --channel conda-forge "$@" >&2
  echo "$*" >"$folder/installed"
fi
echo "$folder/bin"
