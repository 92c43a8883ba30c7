#!/usr/bin/env bash
# A replay gives a game the answers that saved data gave when it was recorded, in both formats, with or without a folder.
# shellcheck source=tests/support/common.sh
source "$COPRA_SOURCE/tests/support/common.sh"

keeper=$COPRA_BIN/keeper
samples=$COPRA_SOURCE/tests/replays/saved-data
rm -rf saves

# expect_round_trip SEED: each run starts with what the one before left.
expect_round_trip() {
    local recorded before
    expect_status 0 "$keeper" --no-render --frames 130 --seed "$1" --record trip.replay
    recorded=$(cat output.txt)
    before=$(find saves -type f -exec cksum {} +)
    expect_status 0 "$keeper" --no-render --replay trip.replay --loop pipelined
    expect_equal "what the game was told with seed $1" "$(cat output.txt)" "$recorded"
    expect_equal "the saves" "$(find saves -type f -exec cksum {} +)" "$before"
}

any_calls_get_the_same_answers() {
    local seed
    for seed in {1..15}; do
        expect_round_trip "$seed"
    done
}

so_do_those_that_fail() {
    echo damaged | tee saves/values.json saves/save-a.dat saves/save-c.dat >/dev/null
    expect_round_trip 16
    echo '{"format": "copra values", "version": 2}' >saves/values.json
    expect_round_trip 17
    rm -r saves
    echo "a file is in the way" >saves
    expect_round_trip 18
    rm saves
}

every_sample_gets_its_answers() {
    local sample
    for sample in "$samples"/*.replay; do
        expect_status 0 "$keeper" --no-render --replay "$sample"
        expect_in output.txt "$(cat "${sample%.replay}.txt")"
    done
}

a_game_that_strays_plays_on_and_touches_no_file() {
    local sample
    for sample in "$samples"/*.replay; do
        expect_status 1 "$keeper" stray --no-render --replay "$sample"
        expect_in output.txt "frame 10 differs from the recording: it uses the saved data in another way"
        expect_in output.txt "read back: own"
        expect_in output.txt "200 frames"
    done
    [[ ! -e saves ]] || fail "a replay made the save folder"
}

# expect_true_copy REPLAY STATUS [ARGUMENT]
expect_true_copy() {
    local told status=0
    told=$("$keeper" "${@:3}" --no-render --replay "$1" --record copy.replay 2>errors.txt) || status=$?
    expect_equal "the status" "$status" "$2"
    expect_status 0 "$keeper" "${@:3}" --no-render --replay copy.replay
    expect_equal "what the game was told by the copy of $1" "$(cat output.txt)" "$told"
}

a_replay_that_is_recorded_again_has_all_that_the_game_was_told() {
    local sample seed
    for sample in "$samples"/*.replay; do
        expect_true_copy "$sample" 0
        expect_true_copy "$sample" 1 stray
    done
    for seed in {1..3}; do
        expect_status 0 "$keeper" --no-render --frames 300 --seed "$seed" --record trip.replay
        expect_true_copy trip.replay 0
        expect_true_copy trip.replay 1 stray
    done
}

any_calls_get_the_same_answers
so_do_those_that_fail
every_sample_gets_its_answers
a_game_that_strays_plays_on_and_touches_no_file
a_replay_that_is_recorded_again_has_all_that_the_game_was_told
