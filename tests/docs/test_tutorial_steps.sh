#!/usr/bin/env bash
# Following the tutorial gives exactly the programs in examples/tutorial, and each runs with no error.
# shellcheck source=tests/support/common.sh
source "$COPRA_SOURCE/tests/support/common.sh"

rm -rf followed
mkdir followed
awk -v folder=followed -f "$COPRA_SOURCE/tests/docs/tutorial.awk" "$COPRA_SOURCE/docs/tutorial.md"
for program in followed/*.c; do
    grep -v '^#line ' "$program" >plain.c
    mv plain.c "$program"
done
diff -r -x '.*' "$COPRA_SOURCE/examples/tutorial" followed ||
    fail "examples/tutorial is not what docs/tutorial.md shows. If the page is right, copy $PWD/followed/*.c there"

ln -sfn "$COPRA_SOURCE/tools/copra/starter/assets" assets
for program in followed/*.c; do
    step=$(basename "$program" .c)
    expect_status 0 "$COPRA_BIN/tutorial_$step" --headless --strict --frames 70 --size 96x54 --stats-json "$step.json"
    expect_equal "the number of frames of $step" "$(stat_of "$step.json" frames)" 70
    (($(stat_of "$step.json" draw_calls) > 0)) || fail "$step drew nothing"
    expect_status 0 "$COPRA_BIN/tutorial_$step" --no-render --strict --frames 600
done
