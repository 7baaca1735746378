#!/usr/bin/env bash
# Cross-builds hex-cli.exe and plays a game with it under Wine. On Debian it needs the packages
# gcc-mingw-w64-x86-64-win32 and wine. A release is built on Windows instead, with Microsoft's tools.
set -euo pipefail
cd "$(dirname "$0")/.."

for program in x86_64-w64-mingw32-gcc wine; do
  command -v "$program" >/dev/null || { echo "$program is missing" >&2 && exit 1; }
done
PATH="$(scripts/conda-tools.sh rust-with-source rust=1.95.0 rust-src=1.95.0):$PATH"
target="${CARGO_TARGET_DIR:-$PWD/target}/wine"
# conda-forge has no standard library for this target, so it is built from its source.
RUSTC_BOOTSTRAP=1 cargo build --locked -Zbuild-std --target x86_64-pc-windows-gnu --target-dir "$target" -p hex-cli

# Outside the repository, since it holds a link to the root that linters would follow.
WINEPREFIX=$(mktemp -d)
trap 'wineserver --wait; rm -r "$WINEPREFIX"' EXIT
export WINEPREFIX WINEDEBUG=-all,err+module WINEDLLOVERRIDES="mscoree,mshtml="
cli="$target/x86_64-pc-windows-gnu/debug/hex-cli.exe"
# Rust takes random numbers from a library of Windows 10 that Wine 8 lacks, so this supplies it.
x86_64-w64-mingw32-gcc -shared -o "${cli%/*}/bcryptprimitives.dll" -x c - <<'C'
#include <windows.h>
#include <ntsecapi.h>
__declspec(dllexport) BOOL ProcessPrng(PBYTE bytes, SIZE_T count) { return RtlGenRandom(bytes, count); }
C
printf 'a1\r\nb1\r\na2\r\n' | wine "$cli" play --size 2 --opening none | tail -n 1 | grep 'Red wins'
printf '(;FF[4]GM[11]SZ[5];B[c3];W[b4])' | wine "$cli" convert - --to moves | grep 'c3 b4'
