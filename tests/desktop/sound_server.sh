#!/usr/bin/env bash
# Records a game through a PulseAudio server of the test's own.
# shellcheck source=tests/support/common.sh
source "$COPRA_SOURCE/tests/support/common.sh"
# shellcheck source=tests/support/desktop.sh
source "$COPRA_SOURCE/tests/support/desktop.sh"

export PULSE_SERVER=unix:$XDG_RUNTIME_DIR/sound SDL_AUDIO_DRIVER=pulseaudio LC_ALL=C.UTF-8
pulseaudio -n --daemonize=no --exit-idle-time=-1 --use-pid-file=no --realtime=no --high-priority=no \
    --load="module-native-protocol-unix socket=$XDG_RUNTIME_DIR/sound auth-anonymous=1" \
    --load="module-null-sink sink_name=speakers format=float32le rate=48000 channels=2" 2>pulseaudio.txt &
eventually pactl get-sink-volume speakers

plays_as() {
    pactl list sink-inputs >streams.txt
    grep -qF "application.name = \"$1\"" streams.txt
}

# It ends with a broken pipe, once the listener has heard enough.
record() {
    parec -d speakers.monitor --format=float32le --rate=48000 --channels=2 --latency-msec=100 2>parec.txt || true
}

for loop in single pipelined; do
    "$COPRA_BIN/tone" --strict --loop "$loop" >heard.txt 2>&1 &
    game=$!
    eventually plays_as "Zoë's tone"
    record | "$COPRA_BIN/tone" listen
    kill -TERM "$game"
    wait "$game" || fail "the game ended with status $?: $(cat heard.txt)"
done
