#!/usr/bin/env bash
# usage: tests/model/run.sh PROGRAM SEED CALLS [--trace | --keep-going]
# Runs the model test in a new folder, which holds copies of all the files that it loads.
set -euo pipefail
tests=$(cd "$(dirname "$0")/.." && pwd)
program=$(cd "$(dirname "$1")" && pwd)/$(basename "$1")
shift

folder=$(mktemp -d)
trap 'rm -rf "$folder"' EXIT
cd "$folder"
mkdir files written
cp -R "$tests"/command/files/. "$tests"/model/files/. "$tests"/reference/tiled/maps files
cp "$tests"/sounds/{tone.ogg,tone.flac,stereo.mp3,held.it} "$tests/fuzz/seeds/font/variable.ttf" files
font=/usr/share/fonts/truetype/dejavu/DejaVuSans.ttf
if [[ -f $font ]]; then
    cp "$font" files/outline.ttf
fi
cp "$tests"/fuzz/seeds/flipbook/{indexed.aseprite,disposals.gif} files
cp files/Art/green.png one.png
cmake -E tar cf files/pack.zip --format=zip one.png

export LP_NUM_THREADS=0 MESA_SHADER_CACHE_DISABLE=true
export ASAN_OPTIONS=handle_abort=1:quarantine_size_mb=32:malloc_context_size=8:${ASAN_OPTIONS:-} UBSAN_OPTIONS=print_stacktrace=1:${UBSAN_OPTIONS:-}
export LSAN_OPTIONS=${LSAN_OPTIONS:-suppressions=$tests/leaks.supp:print_suppressions=0:intercept_tls_get_addr=0}
"$program" "$@"
