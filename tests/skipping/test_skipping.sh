#!/usr/bin/env bash
# Seeking to a frame gives the very pixels that drawing every frame gave.
# shellcheck source=tests/support/common.sh
source "$COPRA_SOURCE/tests/support/common.sh"

# compare FRAMES PROGRAM ARGUMENTS...: `played_with` are further flags for the run that is recorded.
played_with=()
compare() {
    local frames=$1 command=("$COPRA_BIN/$2" "${@:3}" --headless --strict)
    rm -f drawn.png skipped.png
    expect_status 0 "${command[@]}" "${played_with[@]}" --frames "$frames" --record run.replay --screenshot drawn.png
    expect_status 0 "${command[@]}" --replay run.replay --seek "$frames" --screenshot skipped.png
    cmp -s drawn.png skipped.png || fail "after skipping to frame $frames, ${*:2} looks different"
}

# The second is long enough to fill the backlog twice.
compare 7 studio busy
compare 420 studio busy
compare 400 studio idle
played_with=(--lose-context-at "30,61")
compare 90 studio preserved
played_with=(--size 240x135)
for example in targets effects transitions; do
    compare 45 gallery --example "$example"
done

# A read-back that the recording lacks gets real pixels.
expect_status 0 "$COPRA_BIN/studio" read --headless --frames 100
sums=$(grep '^sum [1-9]' output.txt)
expect_equal "the number of sums" "$(wc -l <<<"$sums")" 2
expect_status 0 "$COPRA_BIN/studio" busy --no-render --frames 100 --record run.replay
expect_status 0 "$COPRA_BIN/studio" read --headless --replay run.replay --seek 100
expect_equal "the sums while skipping" "$(grep '^sum' output.txt)" "$sums"
