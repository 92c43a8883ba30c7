#!/usr/bin/env bash
# copra shrink finds just the input that each fault needs.
# shellcheck source=tests/shrink/common.sh
source "$COPRA_SOURCE/tests/shrink/common.sh"

# The monkey finds a crash behind four presses, on the keyboard or on a gamepad, and those four are what is left.
expect_status $aborted "$COPRA_BIN/combination" --no-render --monkey --seed 1 --frames 100000 --record monkey.replay
shrink monkey.replay -- "$COPRA_BIN/combination"
expect_equal "the presses" "$(grep -Ei '  (press|hold) ' steps.txt | grep -Eio 'up|left|right' | xargs | tr ULR ulr)" \
    "up left up right"
(($(grep -Ec '^ +[0-9]+ +0:00\.[0-2]' steps.txt) <= 7)) || fail "more is left than presses and gamepads: $(cat steps.txt)"
expect_in steps.txt "$crash"
expect_true_replay $aborted "$COPRA_BIN/combination"

# Without the S, the B would crash: with the same signal, sooner, and with less input.
{ press 100 S; press 300 B; press 700 A; } | among_noise two.replay
shrink two.replay -- "$faulty"
expect_steps "press S" "hold A" "$crash"
expect_in steps.txt "--seed 7, in a window of 320x180"

# An error is the same whatever its numbers, and another with other words. This game keeps them from stderr.
{ press 2 E 1; press 3 C 1; press 4 S 1; press 6 E; } | as_replay error.replay
shrink error.replay -- "$faulty"
expect_steps "press S" "hold E" "the game reports:"
expect_in steps.txt "too heavy, with 0 coins"
expect_true_replay 0 "$faulty"
expect_status 1 "$faulty" --no-render --replay out.replay --strict

# A strict game would stop at the first frame that differs, as every cut does.
{ press 2 S 1; press 3 U; press 6 E; } | as_replay strict.replay
shrink strict.replay -- "$faulty" strict -- --replay
expect_steps "press S" "hold E" "the game reports:"

# A key must be down in 30 updates, and a scene's first is in frame 2. Three presses become one.
{ press 1 S 11; press 13 S 10; press 24 S 10; echo "35 lifecycle 6"; echo "36 lifecycle 7"; press 37 I; } | as_replay held.replay
shrink held.replay -- "$faulty"
expect_steps "press S for 31 frames" "hold I" "$crash"

# Here only the time of a slow frame counts.
{ press 5 T 1; echo "5 step 0.25"; } | as_replay slow.replay
shrink slow.replay -- "$faulty"
expect_steps "hold T" "$crash"

among_noise devices.replay <<END
20 pad 0
100 text café-crème
150 size 640 360
200 mouse 0 100.25 50.5
203 mouse 1 110 60
205 mouse 2 120 70
300 step 0.25
400 size 200 180
500 axis 0 -0.2
510 axis 0 -0.6
520 button 0 1
522 button 2 1
600 button 0 0
610 button 2 0
620 axis 0 0
END
shrink devices.replay -- "$faulty"
expect_steps "plug in gamepad 1" 'type "é"' "click at 100, 51" "one frame takes 0.25 s" "resize the window to 200x180" \
    "hold Left stick left on gamepad 1" "hold South button on gamepad 1" "$crash"
expect_true_replay $aborted "$faulty"

# The file numbers its pastes, and the one that counts is the second.
{ echo "2 paste first"; press 3 P 1; echo "5 paste 1%é"; press 6 P; } | as_replay paste.replay
shrink paste.replay -- "$faulty"
expect_steps 'the clipboard holds "%"' "hold P" "$crash"

# A save that the game wrote on the way must still be written, though the recording tells that it was there.
{ press 2 K; press 300 L; } | as_replay save.replay
shrink save.replay -- "$faulty"
expect_steps "press K" "hold L" "$crash"
[[ ! -e saves && ! -e home ]] || fail "a real save was written"

# A value that was stored before comes from the recording, and not from the disk.
CURSE=7 expect_status 0 "$faulty" --no-render --frames 1
expect_status $aborted "$faulty" --no-render --frames 200 --record cursed.replay
CURSE=1 expect_status 0 "$faulty" --no-render --frames 1
before=$(cksum saves/*)
shrink cursed.replay -- "$faulty"
expect_steps "$crash"
expect_in steps.txt "101   0:01.67  $crash"
expect_equal "the saves" "$(cksum saves/*)" "$before"

# A background load arrives two frames after it starts, wherever that has moved to. The scene first hears in frame 2.
{ press 6 M 1; echo "9 idle"; } | as_replay load.replay
ASSETS=$COPRA_SOURCE/tests/shrink shrink load.replay -- "$faulty"
expect_in steps.txt "4   0:00.05  $crash"
ASSETS=$COPRA_SOURCE/tests/shrink expect_true_replay $aborted "$faulty"

press 4 D | as_replay stop.replay
shrink stop.replay -- "$faulty"
expect_steps "press D" "quit, and $crash"

press 4 Q | as_replay exit.replay
shrink exit.replay -- "$faulty"
expect_steps "hold Q" "the game exits with status 5"

# Two lines of a script fail with the same words.
mkdir -p "my game é"
cat >"my game é/main.lua" <<END
local cop = require "copra"
local shield, nothing
cop.run { on_start = function()
  local scene = cop.scene()
  cop.director.push(scene)
  scene:listen("key", function(_, event)
    if event.key.code == "s" then shield = true end
    if event.key.code == "b" and not shield then nothing.x = 1 end
    if event.key.code == "a" and shield then nothing.x = 1 end
  end)
end }
END
{ press 2 S 1; press 4 B 1; press 6 A; } | as_replay lines.replay
shrink lines.replay -- "my game é"
expect_steps "press S" "hold A" "the game reports:"
expect_in steps.txt "main.lua:9: attempt to index a nil value"
expect_true_replay 1 "$copra" run "my game é"
