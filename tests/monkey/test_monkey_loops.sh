#!/usr/bin/env bash
# A seed, and a recording of the monkey, each give the same run in every loop.
# shellcheck source=tests/support/common.sh
source "$(dirname "$0")/../support/common.sh"

playground=("$COPRA_BIN/playground" --no-render)
monkey=(--monkey --seed 2 --frames 1500)

expect_status 0 "${playground[@]}" "${monkey[@]}" --record single.replay --stats-json single.json
for loop in lockstep pipelined; do
    expect_status 0 "${playground[@]}" "${monkey[@]}" --loop $loop --record $loop.replay --stats-json $loop.json
    expect_equal "the $loop hash" "$(stat_of $loop.json draw_hash)" "$(stat_of single.json draw_hash)"
    cmp single.replay $loop.replay
    expect_status 0 "${playground[@]}" --replay single.replay --loop $loop
done
