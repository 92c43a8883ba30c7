#!/usr/bin/env bash
# The platformer's attract mode runs for a minute with no error, and draws the same frames in every loop.
# shellcheck source=tests/support/common.sh
source "$COPRA_SOURCE/tests/support/common.sh"

# play NAME FRAMES FLAGS...: writes NAME.json.
play() {
    local name=$1 count=$2
    shift 2
    rm -f "$name.json" "$name.png"
    expect_status 0 "$COPRA_BIN/platformer" --frames "$count" --strict --stats-json "$name.json" "$@"
    expect_equal "the number of frames of $name" "$(stat_of "$name.json" frames)" "$count"
}

play single 3600 --no-render --seed 1 --loop single
hash=$(stat_of single.json draw_hash)
for loop in lockstep pipelined; do
    play "$loop" 3600 --no-render --seed 1 --loop "$loop"
    expect_equal "the hash of the $loop loop" "$(stat_of "$loop.json" draw_hash)" "$hash"
done

# Only the particles are left to chance.
play reseeded 3600 --no-render --seed 2
[[ $(stat_of reseeded.json draw_hash) != "$hash" ]] || fail "another seed gave the same hash"

play drawn 90 --headless --size 240x180 --screenshot drawn.png
play lost 90 --headless --size 240x180 --screenshot lost.png --loop pipelined --lose-context-at 50
expect_equal "the number of contexts" "$(stat_of lost.json contexts_created)" 2
cmp drawn.png lost.png || fail "another loop and a lost context changed the picture"
