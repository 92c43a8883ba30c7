#!/usr/bin/env bash
# The monkey with no window: what it reaches and finds, that a seed repeats it, and how its runs end.
# shellcheck source=tests/support/common.sh
source "$(dirname "$0")/../support/common.sh"
trap 'jobs -p | xargs -r kill 2>/dev/null || true; wait' EXIT
ulimit -c 0

playground=$COPRA_BIN/playground
monkey=(--monkey --no-render)
rm -rf saves saves_before

# It takes the monkey some seconds to give up on this one, so it runs beside the rest.
"$playground" stop "${monkey[@]}" --seed 1 --frames 5000 >stopped.txt 2>&1 &
stopped=$!

echo "== It reaches everything, and leaves the player's files alone"
expect_status 0 "$playground" --no-render --frames 5
cp -r saves saves_before
expect_status 0 "$playground" "${monkey[@]}" --seed 2 --frames 6000 --record whole.replay
for deed in "score 0" meddled slider password last speck pinch F12 "second player" "frames 6000"; do
    grep -qx "$deed" output.txt || fail "there is no \"$deed\" in: $(cat output.txt)"
done
expect_in output.txt "no failure in 6000 frames and 1 round"
expect_status 0 "$playground" --no-render --replay whole.replay
diff -r saves saves_before

echo "== With no seed it chooses one, and tells it"
expect_status 0 "$playground" "${monkey[@]}" --frames 300 --record chosen.replay
seed=$(sed -n 's/.*add --seed \([0-9]*\)$/\1/p' output.txt)
expect_status 0 "$playground" "${monkey[@]}" --frames 300 --record told.replay --seed "$seed"
cmp chosen.replay told.replay

echo "== It finds the planted crash, however the game reads its keys"
for reading in controls polled events; do
    for seed in 1 2 3; do
        status=0
        "$COPRA_BIN/combination" $reading "${monkey[@]}" --seed $seed --frames 50000 --record crash.replay \
            >output.txt 2>&1 || status=$?
        ((status > 2)) || fail "seed $seed finds nothing with $reading: $(cat output.txt)"
        expect_in output.txt "To get it again: --monkey --seed $seed"
    done
    expect_status "$status" "$COPRA_BIN/combination" $reading --no-render --replay crash.replay
done 2>crashes.txt || fail "$(cat crashes.txt)"

echo "== A game that quits is started again, until the frames have been played"
expect_status 0 "$playground" quit "${monkey[@]}" --seed 3 --frames 5000 --record quit.replay
mapfile -t rounds < <(sed -n 's/^frames //p' output.txt)
((${#rounds[@]} > 1 && ${#rounds[@]} < 20)) || fail "there were ${#rounds[@]} rounds"
expect_equal "the frames of all rounds" "$(printf '%s\n' "${rounds[@]}" | awk '{ sum += $1 } END { print sum }')" 5000
expect_in output.txt "no failure in 5000 frames and ${#rounds[@]} rounds"
mv output.txt first.txt
expect_status 0 "$playground" quit "${monkey[@]}" --seed 3 --frames 5000
diff first.txt output.txt
expect_status 0 "$playground" quit --no-render --replay quit.replay
expect_in output.txt "frames ${rounds[-1]}"
expect_status 1 "$playground" brief "${monkey[@]}" --frames 1000
expect_in output.txt "the game keeps quitting before it can be played"

echo "== An error ends the run"
expect_status 1 "$playground" error "${monkey[@]}" --seed 4 --frames 5000 --record error.replay
frame=$(sed -n 's/.*--monkey: failed in frame \([0-9]*\): .*missing.png.*/\1/p' output.txt)
expect_in output.txt "To get it again: --monkey --seed 4, or --replay error.replay --strict"
expect_status 1 "$playground" error --no-render --replay error.replay --strict
expect_in output.txt "frames $frame"
expect_status 2 "$playground" "${monkey[@]}" --replay error.replay
expect_in output.txt "--monkey cannot go with --replay"

echo "== A game that is suspended is resumed, and one that stays stopped has failed"
expect_status 0 "$playground" suspend "${monkey[@]}" --seed 5 --frames 2000
grep -qx last output.txt || fail "the game was never suspended"
status=0
wait $stopped || status=$?
expect_equal "the status of a stopped game" $status 1
expect_in stopped.txt "the director is stopped"
