#!/usr/bin/env bash
# `check-apk.sh FILE` fails unless the APK is signed, aligned to 16 KB, and asks for no network.
set -euo pipefail

apk=$1
tools=$(printf '%s\n' "${ANDROID_HOME:?must name the Android SDK}"/build-tools/* | sort -V | tail -n 1)
fail() {
  echo "$apk $1" >&2
  exit 1
}

"$tools/apksigner" verify "$apk" || fail "is not signed"
"$tools/zipalign" -c -P 16 4 "$apk" || fail "does not store its libraries at multiples of 16 KB"
permissions=$("$tools/aapt2" dump permissions "$apk")
if grep -E 'INTERNET|NETWORK' <<<"$permissions"; then fail "asks for the network"; fi

scratch=$(mktemp -d)
trap 'rm -r "$scratch"' EXIT
# Only 64-bit systems have the larger pages.
unzip -q "$apk" 'lib/*64*/*.so' -d "$scratch"
alignments=$(readelf --program-headers --wide "$scratch"/lib/*/*.so | awk '$1 == "LOAD" { print $NF }')
for alignment in $alignments; do
  ((alignment >= 16384)) || fail "has a library that is aligned to $alignment"
done
