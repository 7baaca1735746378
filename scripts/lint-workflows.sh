#!/usr/bin/env bash
# Checks the GitHub workflows and the shell scripts.
set -euo pipefail
cd "$(dirname "$0")/.."

PATH="$(scripts/conda-tools.sh linters actionlint shellcheck):$PATH"
actionlint
git ls-files -z '*.sh' .ci/run | xargs -0 shellcheck
