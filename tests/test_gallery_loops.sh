#!/usr/bin/env bash
# The gallery's menu and each of its examples run without an error, draw the same in every loop, and survive a lost
# GL context. Bad names fail.
# shellcheck source=tests/support/common.sh
source "$(dirname "$0")/support/common.sh"

gallery=$COPRA_BIN/gallery

# check WHAT FLAGS...: leaves the run's statistics in WHAT.json.
check() {
    local what=$1 loop
    shift
    expect_status 0 "$gallery" "$@" --strict --no-render --frames 200 --loop single --stats-json "$what.json"
    expect_equal "the number of frames of $what" "$(stat_of "$what.json" frames)" 200
    for loop in lockstep pipelined; do
        expect_status 0 "$gallery" "$@" --strict --no-render --frames 200 --loop $loop --stats-json loop.json
        expect_equal "the $loop hash of $what" "$(stat_of loop.json draw_hash)" "$(stat_of "$what.json" draw_hash)"
    done
    (($(stat_of "$what.json" sprites) > 0)) || fail "$what draws nothing"

    local small=(--strict --headless --size 320x180 --frames 12)
    rm -f kept.png lockstep.png lost.png
    expect_status 0 "$gallery" "$@" "${small[@]}" --screenshot kept.png
    expect_status 0 "$gallery" "$@" "${small[@]}" --screenshot lockstep.png --loop lockstep
    cmp -s kept.png lockstep.png || fail "$what looks different in the lock-step loop"
    expect_status 0 "$gallery" "$@" "${small[@]}" --screenshot lost.png --loop pipelined --lose-context-at 4,9 \
        --stats-json lost.json
    expect_equal "the number of contexts of $what" "$(stat_of lost.json contexts_created)" 3
    cmp -s kept.png lost.png || fail "$what looks different in the pipelined loop, after a lost context"
}

# A window would fail to open with this driver.
SDL_VIDEO_DRIVER=none expect_status 0 "$gallery" --list
mapfile -t names <output.txt
sources=("$COPRA_SOURCE"/examples/gallery/topics/*.c)
expect_equal "the list" "$(printf '%s\n' "${names[@]}" | sort)" "$(basename -s .c "${sources[@]}" | sort)"

check menu
for name in "${names[@]}"; do
    check "$name" --example "$name"
done

distinct=$(for name in menu "${names[@]}"; do stat_of "$name.json" draw_hash; done | sort -u | wc -l)
((distinct == ${#names[@]} + 1)) || fail "two names show the same thing"

expect_status 0 "$gallery" --example=easing --no-render --frames 200 --stats-json joined.json
expect_equal "the hash with --example=easing" "$(stat_of joined.json draw_hash)" "$(stat_of easing.json draw_hash)"

expect_status 2 "$gallery" --no-render --frames 1 --example nonesuch
expect_in output.txt 'there is no example "nonesuch"'
expect_status 2 "$gallery" --no-render --frames 1 --example
expect_in output.txt "--example needs a name"
expect_status 2 "$gallery" --example --no-render --frames 1
expect_in output.txt "--example needs a name"

expect_status 0 "$gallery" --help
for flag in --list "--example NAME" --headless; do
    expect_in output.txt "$flag"
done
