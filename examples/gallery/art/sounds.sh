#!/usr/bin/env bash
# Composes the sounds in ../assets/sound. They are committed, so only a change to them needs this, xxd and oggenc.
set -euo pipefail
cd "$(dirname "$0")"

# usage: render NAME SECONDS SCORE   SCORE is awk code that calls note(). What rings on past the end is added to the
# start, so that a loop has no seam.
render() {
    LC_ALL=C awk -v seconds="$2" '
        # A note counts semitones from the A at 440 Hz. Its overtones have `bright` and die away sooner.
        function note(start, span, semitones, level, attack, bright,    i, t, turn, left, sound) {
            for (i = 0; i < span * rate; i++) {
                t = i / rate
                turn = 6.283185307179586 * 440 * 2 ^ (semitones / 12) * t
                left = 1 - t / span
                sound = sin(turn) + bright * left * (sin(2 * turn) + left * sin(3 * turn) + left ^ 4 * sin(5 * turn) / 2)
                mix[(int(start * rate) + i) % frames] += level * (t < attack ? t / attack : 1) * left ^ 2 * sound
            }
        }
        BEGIN {
            rate = 32000
            frames = int(seconds * rate + 0.5)
            '"$3"'
            for (i = 0; i < frames; i++) {
                sample = int(98304.5 + 32767 * mix[i])
                printf "%02x%02x", sample % 256, int(sample / 256 + 128) % 256
            }
        }' | xxd -r -p | oggenc -Q -r -C 1 -R 32000 -q 3 --serial 1 -o "../assets/sound/$1.ogg" -
}

render pluck 0.9 'note(0, 0.9, 3, 0.3, 0.003, 0.5)'
render coin 0.45 'note(0, 0.09, 14, 0.2, 0.002, 0.6); note(0.07, 0.38, 19, 0.2, 0.002, 0.6)'
render hum 1 'for (n = 0; n < 20; n++) note(n / 20, 0.2, -24, 0.1, 0.03, 1)'

# C, G, A minor and F, twice, in broken chords.
render day 12.8 '
    split("-9 -14 -12 -16", roots)
    split("0 7 12 0 19 12 0 7", steps)
    for (bar = 0; bar < 8; bar++) {
        root = roots[bar % 4 + 1]
        third = bar % 4 == 2 ? 15 : 16
        note(1.6 * bar, 1.2, root - 12, 0.2, 0.01, 0.4)
        note(1.6 * bar + 0.8, 0.8, root - 5, 0.12, 0.01, 0.4)
        for (n = 0; n < 8; n++) {
            step = n == 3 || n == 6 ? third : steps[n + 1]
            note(1.6 * bar + 0.2 * n, 0.5, root + step + (bar >= 4 && n % 2 ? 12 : 0), 0.08, 0.004, 0.3)
        }
    }'

# A minor, F, C and G, slowly, under a bell.
render night 16 '
    split("-24 -28 -21 -26", roots)
    split("12 7 3 8 12 15 10 7 15 14 10 5", bell)
    for (bar = 0; bar < 4; bar++) {
        root = roots[bar + 1]
        note(4 * bar, 7, root, 0.2, 1, 0.2)
        note(4 * bar, 7, root + 7, 0.12, 1.2, 0.1)
        note(4 * bar, 7, root + (bar == 0 ? 15 : 16), 0.12, 1.5, 0.1)
        for (n = 0; n < 3; n++) note(4 * bar + 1 + n, 2.5, bell[3 * bar + n + 1], 0.06, 0.005, 0.1)
    }'
