#!/usr/bin/env bash
# The puzzle's attract mode draws the same frames in every loop, and the same picture across a lost GL context.
# shellcheck source=tests/support/common.sh
source "$COPRA_SOURCE/tests/support/common.sh"

# play NAME FRAMES FLAGS...: writes NAME.json.
play() {
    local name=$1 frames=$2
    shift 2
    rm -f "$name.json" "$name.png"
    expect_status 0 "$COPRA_BIN/puzzle" --strict --frames "$frames" --stats-json "$name.json" "$@"
    expect_equal "the number of frames of $name" "$(stat_of "$name.json" frames)" "$frames"
}

for loop in single lockstep pipelined; do
    play "$loop" 3600 --no-render --seed 1 --loop "$loop"
    expect_equal "the hash of the $loop loop" "$(stat_of "$loop.json" draw_hash)" "$(stat_of single.json draw_hash)"
done

play kept 90 --headless --seed 1 --size 90x160 --screenshot kept.png
play lost 90 --headless --seed 1 --size 90x160 --screenshot lost.png --lose-context-at 40
expect_equal "the number of contexts" "$(stat_of lost.json contexts_created)" 2
cmp kept.png lost.png || fail "losing the context changed the picture"

play reseeded 90 --no-render --seed 2 --size 90x160
play seeded 90 --no-render --seed 1 --size 90x160
[[ $(stat_of reseeded.json draw_hash) != $(stat_of seeded.json draw_hash) ]] || fail "another seed gave the same hash"
