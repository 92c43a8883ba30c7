#!/usr/bin/env bash
# The conformance runner: the reference data passes, changed data fails, and bad data is refused.
# shellcheck source=tests/support/common.sh
source "$COPRA_SOURCE/tests/support/common.sh"

conformance=$COPRA_BIN/conformance
reference=$COPRA_SOURCE/tests/reference

empty_data() {
    rm -rf data
    mkdir data
}

expect_last_line() {
    expect_equal "the last line" "$(tail -n 1 output.txt)" "$1"
}

# edit FILE CASE FROM TO: puts a copy of FILE alone in data/, with the first FROM on the line of CASE changed to TO.
edit() {
    local line changed=false
    empty_data
    while IFS= read -r line || [[ -n $line ]]; do
        if [[ $line == *"\"$2\""* && $line == *"$3"* ]]; then
            line=${line/"$3"/"$4"}
            changed=true
        fi
        printf '%s\n' "$line"
    done <"$reference/$1.json" >data/edited.json
    $changed || fail "$1 has no $3 in $2"
}

# expect_failure FILE CASE FROM TO MESSAGE: with that edit, one case fails.
expect_failure() {
    edit "$1" "$2" "$3" "$4"
    expect_status 1 "$conformance" data
    expect_in output.txt "$5"
    expect_in output.txt " passed, 1 failed, "
}

the_reference_data_passes() {
    expect_status 0 "$conformance" "$reference"
    expect_last_line "408 passed, 0 failed, 44 skipped"
}

changed_results_fail() {
    expect_failure cocos2d-x/actions move_by '[50, 0]' '[50, 0.01]' \
        'move_by: position[4] is [50,0], but the data has [50,0.01]'
    expect_failure cocos2d-x/actions move_by '"finished_on_tick": 8' '"finished_on_tick": 9' 'finished_on_tick is 8'
    expect_failure cocos2d-x/actions fade_out '175, 150' '175, 152' 'opacity[2] is 150'
    expect_failure cocos2d-x/actions sequence_with_calls '[4, "middle"]' '[5, "middle"]' 'calls[1] is [4,"middle"]'
    expect_failure cocos2d-x/easing Linear '0.35,' '0.3501,' 'Linear: values[7] is 0.35'
    expect_failure cocos2d-x/scheduler priorities '["E", 0.125]' '["E", 0.25]' 'priorities: ticks[0] is [["E",0.125],'
    expect_failure cocos2d-x/transforms skew_x '[10, 3]' '[10, 4]' 'skew_x: point_leaf_to_world is'
    expect_failure cocos2d-x/transforms skew_x '[0, 0, 150, 50]' '[0, 0, 100, 50]' 'nodes[0].bbox_in_parent is'
    expect_failure cocos2d-x/events fixed_ties '"B:e", "D:e"' '"D:e", "B:e"' 'dispatches[0] is ["B:e","D:e",'
    expect_failure cocos2d-x/scenes push_pop '"2 A.onExit", "2 B.onEnter"' '"2 B.onEnter", "2 A.onExit"' \
        'log[5] is "2 A.onExit"'
    expect_failure cocos2d-x/scenes push_pop '"3 B.destroy"' '"2 B.destroy"' 'the log lacks "2 B.destroy"'
    expect_failure cocos2d-x/scenes replace_with_fade 'events=off' 'events=on' 'is "2 events=off"'
    expect_failure cocos2d-x/draw global_z_ties '"b", "a"]' '"a", "b"]' 'frames[0].order is not'
    expect_failure cocos2d-x/draw textures_abab '"draw_calls": 4' '"draw_calls": 3' 'frames[0].draw_calls is 4'
    expect_failure cocos2d-x/draw hidden_subtree '"sprites_per_call": [2]' '"sprites_per_call": [3]' 'has 2 sprites'
    expect_failure andengine/ease BackIn '-0.00065901934' '-0.00075901934' 'BackIn: values[2] is'
    expect_failure andengine/ease ExponentialIn '0.93203306,0.999]' '0.93203306,0.998]' 'values[100] is 1,'
    expect_failure andengine/fixed_step step_hz '"correct_first_frames":[0,0,1' '"correct_first_frames":[0,1,1' \
        'correct_first_frames[1] is 0'
    expect_failure andengine/cameras zoom_free '-33.33333' '-33.4' 'set_zoom is [100,50,3,-33.33'
    expect_failure andengine/camera_touch cases '"drawn_there":[700.0' '"drawn_there":[701.0' 'drawn_there is [700,'
    expect_failure andengine/resolution cases '"view":[480,288]' '"view":[480,289]' 'view is [480,288]'
    expect_failure andengine/fixed_step step_hz '"ideal":200' '"ideal":201' 'ideal is 200'
}

changed_input_is_interpreted() {
    expect_failure cocos2d-x/actions move_by '"by": [80, -40]' '"by": [160, -40]' 'position[1] is [30,15]'
    expect_failure cocos2d-x/actions tint_by_overflow '"verdict": "bug"' '"verdict": "intent"' 'color[5] is [255,0,0]'
}

the_table_of_differences_cannot_hide_anything() {
    local listed=remove_and_add_again_in_update
    expect_failure cocos2d-x/scheduler $listed '["C", 0.125], ["B", 0.125]]' '["C", 0.125]]' 'take it out of the table'
    expect_failure cocos2d-x/scheduler $listed '[["A", 0.125]' '[["A", 0.5]' 'does not allow that'
    expect_failure cocos2d-x/scheduler $listed $listed unlisted 'unlisted: ticks[1]'
}

names_of_files_and_cases_do_not_matter() {
    local file count=0
    empty_data
    mkdir -p data/deep/down
    ln -s .. data/deep/loop
    for file in "$reference"/*/*.json; do
        count=$((count + 1))
        sed -E '/"(interval_not_multiple_of_dt|remove_and_add_again_in_update)"/!s/"name": "/&renamed_/' "$file" \
            >"data/deep/down/part$count"
    done
    grep -q renamed_move_by data/deep/down/* || fail "nothing was renamed"
    echo '{"unrelated": true}' >data/other.json
    expect_status 0 "$conformance" data
    expect_last_line "408 passed, 0 failed, 44 skipped"
}

new_cases_run() {
    empty_data
    cat >data/new.json <<'JSON'
{"cases": [
  {"name": "new", "verdict": "intent",
   "input": {"initial": {"position": [1, 2]}, "dt": 0.5, "ticks": 4, "watch": ["position"],
             "run": [{"before_tick": 1, "action": {"type": "MoveBy", "duration": 1, "by": [4, 6]}}]},
   "output": {"finished_on_tick": 3, "position": [[1, 2], [1, 2], [3, 5], [5, 8]]}},
  {"policy": "fill", "params": [], "screen": [800, 480], "view": [800, 480]},
  {"camera": "bound", "rect_xywh": [0, 0, 800, 480], "steps": [
    {"op": "set_center", "args": [500, 300], "out": [500, 300, 1, 100, 60, 900, 540]}]}]}
JSON
    expect_status 0 "$conformance" data
    expect_last_line "3 passed, 0 failed, 0 skipped"
}

what_is_not_understood_fails() {
    expect_failure cocos2d-x/actions move_by MoveBy Wobble 'unknown action type "Wobble"'
    expect_failure cocos2d-x/actions move_by '"dt": 0.125' '"dt": "soon"' '"dt" needs a number'
    expect_failure cocos2d-x/actions move_by '"intent"' '"unsure"' 'unknown verdict "unsure"'
    expect_failure cocos2d-x/actions move_by '"watch"' '"look"' 'no known form'
    expect_failure cocos2d-x/easing SineIn EaseSineIn EaseWobble 'unknown curve "EaseWobble"'
    expect_failure cocos2d-x/scheduler priorities add_update wobble 'unknown op "wobble"'
    expect_failure cocos2d-x/events nested_dispatch '"emit"' '"wobble"' 'unknown op "wobble"'
    expect_failure cocos2d-x/scenes push_pop '"pop"' '"wobble"' 'unknown op "wobble"'
    expect_failure cocos2d-x/draw local_z '"parent": "scene"' '"parent": "nobody"' 'there is no node "nobody"'
    expect_failure cocos2d-x/transforms skew_x '"rotation"' '"wobble"' 'unknown field "wobble"'
    expect_failure andengine/ease BackIn '"BackIn"' '"WobbleIn"' 'unknown curve "WobbleIn"'
    expect_failure cocos2d-x/draw local_z '{' '{{' 'malformed JSON at line'
}

no_data_is_no_pass() {
    empty_data
    expect_status 2 "$conformance" data
    expect_in output.txt "no reference data under data"
    expect_status 2 "$conformance" data/missing
    expect_in output.txt "data/missing: No such file"
    expect_status 2 "$conformance"
    expect_in output.txt "usage: conformance DIR"
}

every_bug_and_quirk_has_a_test() {
    local name count=0
    while read -r name; do
        grep -qwF -- "$name" "$COPRA_SOURCE"/tests/test_reference_bugs*.c || fail "no test names $name"
        count=$((count + 1))
    done < <(sed -nE 's/.*"name": "([^"]*)", "verdict": "(bug|quirk)".*/\1/p' "$reference"/cocos2d-x/*.json)
    expect_equal "the number of bugs and quirks" "$count" 42
}

the_reference_data_passes
changed_results_fail
changed_input_is_interpreted
the_table_of_differences_cannot_hide_anything
names_of_files_and_cases_do_not_matter
new_cases_run
what_is_not_understood_fails
no_data_is_no_pass
every_bug_and_quirk_has_a_test
