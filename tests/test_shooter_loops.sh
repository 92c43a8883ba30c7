#!/usr/bin/env bash
# The shooter's attract mode draws the same frames in every loop and across a lost GL context, and saves nothing.
# shellcheck source=tests/support/common.sh
source "$COPRA_SOURCE/tests/support/common.sh"

rm -rf data
export XDG_DATA_HOME=$PWD/data

# play NAME FRAMES FLAGS...: writes NAME.json.
play() {
    local name=$1 frames=$2
    shift 2
    rm -f "$name.json" "$name.png"
    expect_status 0 "$COPRA_BIN/shooter" --frames "$frames" --strict --stats-json "$name.json" "$@"
    expect_equal "the number of frames of $name" "$(stat_of "$name.json" frames)" "$frames"
}

# A whole minute, with no GL.
play single 3600 --no-render --seed 1 --loop single
for loop in lockstep pipelined; do
    play "$loop" 3600 --no-render --seed 1 --loop "$loop"
    expect_equal "the hash of the $loop loop" "$(stat_of "$loop.json" draw_hash)" "$(stat_of single.json draw_hash)"
done

# draw NAME FLAGS...: a second and a half that is really drawn, small, to NAME.png.
draw() {
    play "$1" 90 --headless --size 320x180 --screenshot "$1.png" "${@:2}"
}

draw drawn --seed 1
draw lost --seed 1 --loop pipelined --lose-context-at 30,60
expect_equal "the number of contexts" "$(stat_of lost.json contexts_created)" 3
cmp drawn.png lost.png || fail "losing the context in another loop changed the picture"

draw reseeded --seed 2
[[ $(stat_of reseeded.json draw_hash) != "$(stat_of drawn.json draw_hash)" ]] || fail "another seed gave the same hash"
if cmp -s drawn.png reseeded.png; then
    fail "another seed gave the same picture"
fi

[[ ! -e data ]] || fail "a headless run made a folder for saved data"
