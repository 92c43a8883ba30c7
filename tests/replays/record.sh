#!/usr/bin/env bash
# Records the samples of today's format: record.sh BUILD_FOLDER NAME, where NAME is such as version-2. A sample that has
# been released is never made again.
set -euo pipefail

build=$(realpath "$1")
samples=$(realpath "$(dirname "$0")")

# This test starts by playing the diary in a real window. It may go on to fail over the very sample that is to be made.
work=$build/tests/work/test_replay_loops
rm -f "$work/played.replay" "$work/heard.txt"
ctest --test-dir "$build" -R '^test_replay_loops$' >/dev/null 2>&1 || true
grep '^run ' "$work/heard.txt" >"$samples/$2.txt"
cp "$work/played.replay" "$samples/$2.replay"

cd "$work"
rm -rf saves
"$build/bin/keeper" --no-render --frames 200 --seed 100 >/dev/null
"$build/bin/keeper" --no-render --frames 200 --seed 101 --record "$samples/saved-data/$2.replay" |
    tail -n 1 >"$samples/saved-data/$2.txt"
