# What the tests of copra shrink share.
# shellcheck shell=bash disable=SC2034
# shellcheck source=tests/support/common.sh
source "$COPRA_SOURCE/tests/support/common.sh"

copra=$COPRA_BIN/copra
faulty=$COPRA_BIN/faulty
rm -rf ./*.replay ./*.txt saves temporary
mkdir temporary
export TMPDIR=$PWD/temporary HOME=$PWD/home XDG_DATA_HOME=$PWD/home
ulimit -c 0

# press FRAME LETTER [FRAMES]: lines for write_replay.
press() {
    echo "$1 key 0 $2"
    echo "$(($1 + ${3:-3})) key 2 $2"
}

# as_replay FILE: writes one of the lines on stdin.
as_replay() {
    sort -n -s | "$COPRA_BIN/write_replay" >"$1"
}

# among_noise FILE: the same, with 1,000 frames of input that does nothing.
among_noise() {
    local frame letters=(U V W X Y Z)
    {
        cat
        for ((frame = 5; frame < 1000; frame += 17)); do
            press $frame "${letters[frame % 6]}" 11
            echo "$frame mouse 1 $((frame % 300)).5 $((frame % 170))"
        done
    } | as_replay "$1"
}

# shrink FILE [OPTIONS] -- GAME...: into out.replay, with stdout in steps.txt and stderr in progress.txt.
shrink() {
    rm -f out.replay
    "$copra" shrink -o out.replay "$@" >steps.txt 2>progress.txt || fail "shrinking $1 failed: $(cat progress.txt)"
    expect_equal "what is left in the temporary folder" "$(ls temporary)" ""
}

# expect_steps STEP...: the table's last column.
expect_steps() {
    expect_equal "the steps" "$(sed -En 's/^ +[0-9]+ +[0-9]+:[0-9.]+  //p' steps.txt)" "$(printf '%s\n' "$@")"
}

# expect_true_replay STATUS GAME...: out.replay ends so, and does not differ on the way.
expect_true_replay() {
    expect_status "$@" --no-render --replay out.replay
    ! grep differs output.txt || fail "the result is no true replay"
}

crash="the game crashes with an abort"
aborted=134
