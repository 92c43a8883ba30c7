#!/usr/bin/env bash
# Runs pong with every standard flag of the release, and the copra command on what it writes.
# shellcheck source=tests/support/common.sh
source "$COPRA_SOURCE/tests/support/common.sh"
pong=$COPRA_BIN/frozen_pong
copra=$COPRA_BIN/copra

expect_status 0 "$pong" --no-render --strict --frames 360 --seed 7 --loop single --record pong.rec --stats-json first.json
expect_in output.txt "returns: 2"
expect_equal "frames" "$(stat_of first.json frames)" 360
expect_equal "errors" "$(stat_of first.json errors)" 0
for key in contexts_created draw_calls sprites nodes; do
    stat_of first.json "$key" >/dev/null
done

expect_status 0 "$pong" --no-render --strict --replay pong.rec --loop lockstep --stats-json second.json
expect_in output.txt "returns: 2"
expect_equal "the replay's hash" "$(stat_of second.json draw_hash)" "$(stat_of first.json draw_hash)"

expect_status 0 "$pong" --headless --strict --frames 70 --size 160x90 --loop pipelined --stats --lose-context-at 10,20 \
    --screenshot pong.png --trace trace.json --stats-json third.json
expect_in output.txt "returns: 1"
expect_equal "contexts" "$(stat_of third.json contexts_created)" 3
jq -e . trace.json >/dev/null
expect_status 0 "$pong" --headless --strict --frames 2 --inspect
expect_status 0 "$pong" --help
expect_status 2 "$pong" --frames many

expect_status 0 "$copra" render pong.png --time 0 -o copy.png
expect_status 0 "$copra" view copy.png --headless --frames 2
expect_equal "the picture" "$("$copra" info copy.png | jq -c '[.kind, .width, .height]')" '["image",160,90]'
expect_status 1 "$copra" info absent.png
expect_status 0 "$copra" --version
