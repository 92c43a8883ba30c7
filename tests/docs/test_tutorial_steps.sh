#!/usr/bin/env bash
# Following the tutorials gives exactly the programs in examples/tutorial. Each runs with no error, and draws in Lua what
# it draws in C.
# shellcheck source=tests/support/common.sh
source "$COPRA_SOURCE/tests/support/common.sh"

rm -rf followed
mkdir followed
for page in tutorial lua-tutorial; do
    awk -v folder=followed -f "$COPRA_SOURCE/tests/docs/tutorial.awk" "$COPRA_SOURCE/docs/$page.md"
done
for program in followed/*.c; do
    grep -v '^#line ' "$program" >plain.c
    mv plain.c "$program"
done
diff -r -x '.*' "$COPRA_SOURCE/examples/tutorial" followed ||
    fail "examples/tutorial is not what the tutorials show. If the pages are right, copy $PWD/followed/* there"

ln -sfn "$COPRA_SOURCE/tools/copra/starter/assets" assets
for program in followed/*.c; do
    step=$(basename "$program" .c)
    expect_status 0 "$COPRA_BIN/tutorial_$step" --headless --strict --frames 70 --size 96x54 --stats-json "$step.json"
    expect_equal "the number of frames of $step" "$(stat_of "$step.json" frames)" 70
    (($(stat_of "$step.json" draw_calls) > 0)) || fail "$step drew nothing"
    expect_status 0 "$COPRA_BIN/tutorial_$step" --no-render --strict --frames 600

    cp "$COPRA_SOURCE/tools/copra/starter/assets/chime.wav" followed
    expect_status 0 "$COPRA_BIN/copra" run "followed/$step.lua" --no-render --strict --frames 70 --size 96x54 --stats-json lua.json
    expect_equal "the draw hash of $step in Lua" "$(stat_of lua.json draw_hash)" "$(stat_of "$step.json" draw_hash)"
    expect_status 0 "$COPRA_BIN/copra" run "followed/$step.lua" --no-render --strict --frames 600
done

cp "$COPRA_SOURCE/tests/docs/play_tutorial.lua" followed
expect_status 0 "$COPRA_BIN/copra" run followed/play_tutorial.lua --no-render --strict --frames 10000
expect_in output.txt "played to the end"
