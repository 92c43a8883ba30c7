#!/usr/bin/env bash
# The frames before a seek's target make no sound, and the music then goes on from where they have left it.
# shellcheck source=tests/support/common.sh
source "$COPRA_SOURCE/tests/support/common.sh"
# shellcheck source=tests/support/desktop.sh
source "$COPRA_SOURCE/tests/support/desktop.sh"

rising=$COPRA_BIN/rising
export SDL_AUDIO_DRIVER=disk SDL_AUDIO_DISK_OUTPUT_FILE=sound.raw SDL_AUDIO_FORMAT=F32

first_second_heard() {
    "$rising" listen <sound.raw
}

expect_status 0 "$rising" --no-render --frames 2900 --record music.replay
rm -f sound.raw
"$rising" --replay music.replay --seek 1210 >heard.txt 2>&1 &
eventually first_second_heard
expect_equal "the first second that is heard" "$(first_second_heard)" 20
