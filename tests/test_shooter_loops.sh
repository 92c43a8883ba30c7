#!/usr/bin/env bash
# The shooter's attract mode draws the same frames in every loop and across a lost GL context.
# shellcheck source=tests/support/common.sh
source "$COPRA_SOURCE/tests/support/common.sh"

# play NAME FLAGS...: writes NAME.json and NAME.png.
play() {
    local name=$1
    shift
    rm -f "$name.json" "$name.png"
    expect_status 0 "$COPRA_BIN/shooter" --headless --frames 600 --size 320x180 --strict \
        --stats-json "$name.json" --screenshot "$name.png" "$@"
    expect_equal "the number of frames of $name" "$(stat_of "$name.json" frames)" 600
}

play single --seed 1 --loop single
hash=$(stat_of single.json draw_hash)

for loop in lockstep pipelined; do
    play "$loop" --seed 1 --loop "$loop"
    expect_equal "the hash of the $loop loop" "$(stat_of "$loop.json" draw_hash)" "$hash"
    cmp single.png "$loop.png" || fail "the $loop loop drew another picture"
done

play lost --seed 1 --lose-context-at 100,200
expect_equal "the number of contexts" "$(stat_of lost.json contexts_created)" 3
cmp single.png lost.png || fail "losing the context changed the picture"

play reseeded --seed 2
other_hash=$(stat_of reseeded.json draw_hash)
[[ $other_hash != "$hash" ]] || fail "another seed gave the same hash"
if cmp -s single.png reseeded.png; then
    fail "another seed gave the same picture"
fi
