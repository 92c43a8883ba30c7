#!/usr/bin/env bash
# Records a game in a real window, and plays it back in each loop and with each display. Then changed games, crashes,
# and damaged files.
# shellcheck source=tests/support/common.sh
source "$(dirname "$0")/support/common.sh"
# shellcheck source=tests/support/desktop.sh
source "$(dirname "$0")/support/desktop.sh"

diary=$COPRA_BIN/diary
export SDL_AUDIO_DRIVER=dummy
rm -rf saves ./*.replay

# wait_for_frames FILE COUNT: until the game has had about that many more, as the growing file shows.
wait_for_frames() {
    eventually has_grown "$1" $(($(stat -c %s "$1") + 5 * $2))
}

has_grown() {
    (($(stat -c %s "$1") >= $2))
}

# wait_for_start FILE: until it is past the header and the pixels, and grows only by frames. The window comes sooner.
wait_for_start() {
    eventually test -e "$1"
    eventually has_grown "$1" 800
}

record_in_a_window() {
    expect_status 0 "$diary" --no-render --frames 10
    "$diary" --strict --record played.replay --loop pipelined --stats-json played.json >heard.txt 2>&1 &
    local game=$!
    wait_for_start played.replay
    eventually find_window diary
    eventually activate
    xdotool key a shift+b mousemove --window "$window" 30 40 mousedown 1 mousemove --window "$window" 70 20
    wait_for_frames played.replay 15
    xdotool mouseup 1 click 4 windowsize "$window" 333 222
    wait_for_frames played.replay 15
    xdotool key Escape
    wait "$game" || fail "the game ended with status $?: $(cat heard.txt)"
    grep -qE '^run 2, .* [1-9][0-9]+ events, 1 pixels, 1 loads, 1 sounds' heard.txt || fail "it heard: $(cat heard.txt)"
}

# expect_same FLAGS...
expect_same() {
    expect_status 0 "$diary" --strict --replay played.replay --stats-json again.json "$@"
    expect_equal "what the game heard with $*" "$(cat output.txt)" "$(cat heard.txt)"
    expect_equal "the hash with $*" "$(stat_of again.json draw_hash)" "$(stat_of played.json draw_hash)"
}

a_replay_is_the_same_anywhere_and_leaves_the_saves_alone() {
    local before loop
    before=$(cat saves/* | cksum)
    for loop in single lockstep pipelined; do
        expect_same --loop $loop --no-render
    done
    expect_same --headless --stats
    expect_same --loop lockstep
    expect_equal "the saves" "$(cat saves/* | cksum)" "$before"
    rm -r saves
    expect_same --no-render
    [[ ! -e saves ]] || fail "the replay made a save folder"
}

any_moment_can_be_shown() {
    expect_status 0 "$diary" --headless --frames 60 --seed 3 --record long.replay
    expect_status 0 "$diary" --headless --replay long.replay --frames 25 --screenshot moment.png --stats-json moment.json
    expect_equal "the number of frames" "$(stat_of moment.json frames)" 25
    expect_status 0 "$diary" --headless --replay long.replay --frames 25 --screenshot again.png --loop pipelined
    expect_status 0 "$diary" --headless --replay long.replay --frames 26 --screenshot later.png
    cmp -s moment.png again.png || fail "one moment looks different twice"
    ! cmp -s moment.png later.png || fail "two moments look the same"
}

seeking_gives_what_playing_gave() {
    local loop
    for loop in single lockstep pipelined; do
        expect_status 0 "$diary" --headless --replay long.replay --seek 25 --frames 25 --loop $loop \
            --screenshot sought.png --stats-json sought.json
        expect_equal "the hash after a seek" "$(stat_of sought.json draw_hash)" "$(stat_of moment.json draw_hash)"
        cmp -s moment.png sought.png || fail "a seek in the $loop loop gives another picture"
    done
    expect_same --headless --seek 20
    expect_same --seek 1000000
    expect_status 2 "$diary" --no-render --seek 5
    expect_in output.txt "needs --replay"
}

a_replay_can_be_recorded_again() {
    expect_same --no-render --record copy.replay
    expect_status 0 "$diary" --strict --no-render --replay copy.replay
    expect_equal "what the game heard from the copy" "$(cat output.txt)" "$(cat heard.txt)"
    expect_status 1 "$diary" changed --no-render --replay long.replay --record changed.replay
    expect_status 0 "$diary" changed --no-render --replay changed.replay --strict
    expect_in output.txt "60 frames"
    expect_status 2 "$diary" --no-render --replay long.replay --record ./long.replay
    expect_in output.txt "would write over"
}

# expect_round_trip "FLAGS TO RECORD WITH" FLAGS TO REPLAY WITH...
expect_round_trip() {
    local flags recorded
    read -ra flags <<<"$1"
    shift
    expect_status 0 "$diary" "${flags[@]}" --record trip.replay
    recorded=$(cat output.txt)
    expect_status 0 "$diary" "$@" --replay trip.replay
    expect_equal "what the game said with $*" "$(cat output.txt)" "$recorded"
}

awkward_games_replay_too() {
    expect_round_trip "idle --no-render --frames 40" idle --no-render --stats
    expect_round_trip "idle --no-render --frames 40 --stats" idle --no-render
    expect_round_trip "rough --headless --frames 20" rough --no-render --loop pipelined
    expect_in output.txt "does not compile"
    expect_status 1 "$diary" rough --no-render --replay trip.replay --strict
    # Its pixels are still on their way as it ends.
    expect_round_trip "--no-render --frames 5" --no-render
    expect_in output.txt "1 pixels"
    expect_round_trip "--headless --frames 9 --lose-context-at 3,8" --headless --stats-json lost.json
    expect_equal "the number of contexts" "$(stat_of lost.json contexts_created)" 3
    expect_status 0 "$diary" --no-render --replay trip.replay --frames 100
    expect_in output.txt "the recording has only 9 frames"
    local save
    for save in saves/*; do
        echo damaged >"$save"
    done
    expect_round_trip "--no-render --frames 9" --no-render
}

a_changed_game_is_told_its_first_wrong_frame() {
    expect_status 1 "$diary" changed --no-render --replay long.replay --loop pipelined
    expect_in output.txt 'frame 30 differs from the recording: it draws something else; it was recorded with the arguments ""'
    expect_in output.txt "60 frames"
    expect_status 1 "$diary" changed --no-render --replay long.replay --strict
    expect_in output.txt 'frame 30 differs'
    expect_in output.txt "30 frames"
    expect_status 1 "$diary" quit --no-render --replay long.replay
    expect_in output.txt "frame 20 differs from the recording: the game quits"
    expect_status 1 "$COPRA_BIN/probe" --no-render --replay long.replay
    expect_in output.txt 'the start, before frame 1, differs'
    expect_in output.txt 'it was recorded by "diary"'
}

a_crash_is_recorded_up_to_its_own_frame() {
    expect_status 70 "$diary" crash --no-render --record crash.replay
    expect_status 70 "$diary" crash --no-render --replay crash.replay
    expect_in output.txt crashing
    expect_status 0 "$diary" --no-render --replay crash.replay
    expect_in output.txt "breaks off in frame 40"
}

a_kill_loses_nothing_that_was_played() {
    "$diary" --record killed.replay >/dev/null &
    wait_for_start killed.replay
    wait_for_frames killed.replay 60
    kill -KILL $!
    wait $! 2>/dev/null || true
    expect_status 0 "$diary" --no-render --replay killed.replay
    grep -qE "breaks off in frame [1-9][0-9]" output.txt || fail "it said: $(cat output.txt)"
}

bad_files_are_refused() {
    expect_status 1 "$diary" --no-render --replay nonesuch.replay
    expect_in output.txt 'cannot play "nonesuch.replay"'
    expect_status 1 "$diary" --no-render --replay played.json
    expect_in output.txt "it is not a replay file"
    tr -d '\r' <long.replay >text.replay
    expect_status 1 "$diary" --no-render --replay text.replay
    expect_in output.txt "changed as if it were text"
    { head -c 16 long.replay && printf '\x03' && tail -c +18 long.replay; } >newer.replay
    expect_status 1 "$diary" --no-render --replay newer.replay
    expect_in output.txt "format version 3"
    { head -c -9 long.replay && printf 'zzzz' && tail -c 5 long.replay; } >damaged.replay
    expect_status 1 "$diary" --no-render --replay damaged.replay
    expect_in output.txt "it is damaged"
    expect_status 1 "$diary" --no-render --frames 1 --record no/such/folder.replay
    expect_in output.txt 'cannot write "no/such/folder.replay"'
    (trap '' XFSZ && ulimit -f 1 && expect_status 1 "$diary" --no-render --frames 400 --record full.replay)
    expect_in output.txt "breaks off early"
    expect_status 0 "$diary" --no-render --replay full.replay
    expect_status 2 "$diary" --replay long.replay --record long.replay
}

# Each was recorded by the release that brought its format or its way of drawing, and is never made again.
every_sample_still_plays() {
    local sample
    for sample in "$COPRA_SOURCE"/tests/replays/*.replay; do
        expect_status 0 "$diary" --strict --no-render --replay "$sample"
        expect_in output.txt "$(cat "${sample%.replay}.txt")"
    done
}

record_in_a_window
a_replay_is_the_same_anywhere_and_leaves_the_saves_alone
any_moment_can_be_shown
seeking_gives_what_playing_gave
a_replay_can_be_recorded_again
awkward_games_replay_too
a_changed_game_is_told_its_first_wrong_frame
a_crash_is_recorded_up_to_its_own_frame
a_kill_loses_nothing_that_was_played
bad_files_are_refused
every_sample_still_plays
