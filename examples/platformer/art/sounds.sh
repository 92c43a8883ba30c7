#!/usr/bin/env bash
# Composes the music and the effects in ../assets/sounds. They are committed, so only a change to them needs this, xxd
# and oggenc (Debian: vorbis-tools).
set -euo pipefail
cd "$(dirname "$0")"

# Pitches count semitones from middle C, and times are in seconds.
# shellcheck disable=SC2016 # It is awk.
instruments='
    function hertz(pitch) { return 261.6256 * 2 ^ (pitch / 12) }
    # What rings on past the end is added to the start, so that a loop has no seam.
    function add(start, i, sample) { mix[(int(start * rate) + i) % frames] += sample }
    # A struck note, with one overtone that dies sooner: `ratio` is 4 for a marimba, and 2 for a steel pan or a bass.
    function strike(start, span, pitch, level, ratio, bright,    i, turn, left, n) {
        turn = tau * hertz(pitch) / rate
        n = span * rate
        for (i = 0; i < n; i++) {
            left = 1 - i / n
            add(start, i, level * (i < 60 ? i / 60 : 1) * left * left * \
                (sin(turn * i) + bright * left * left * sin(ratio * turn * i)))
        }
    }
    function slide(start, span, from, to, level,    i, phase, n) {
        n = span * rate
        for (i = 0; i < n; i++) {
            phase += tau * hertz(from + (to - from) * i / n) / rate
            add(start, i, level * (i < 60 ? i / 60 : 1) * (1 - i / n) * (sin(phase) + sin(3 * phase) / 6))
        }
    }
    # Noise, from dull at a `tone` near 0 to sharp at 1. It has its own generator, so that every awk agrees.
    function hiss(start, span, tone, level,    i, n, low) {
        n = span * rate
        for (i = 0; i < n; i++) {
            seed = seed * 16807 % 2147483647
            low += tone * (seed / 1073741823.5 - 1 - low)
            add(start, i, level * (1 - i / n) ^ 2 * low)
        }
    }
    # A calypso band plays a bar for each root in `chords`, where "m" marks a minor one. The tune is in quavers of
    # `step` seconds, and a dot is a rest.
    function band(step, chords, tune, ratio,    bars, bar, chord, root, third, at, notes, count, n) {
        bars = split(chords, chord)
        for (bar = 0; bar < bars; bar++) {
            at = 8 * step * bar
            root = chord[bar + 1] + 0
            third = chord[bar + 1] ~ /m/ ? 3 : 4
            strike(at, 3 * step, root - 12, 0.24, 2, 0.7)
            strike(at + 3 * step, 3 * step, root - 5, 0.18, 2, 0.7)
            strike(at + 6 * step, 2 * step, root - 12, 0.2, 2, 0.7)
            for (n = 0; n < 8; n++) {
                hiss(at + n * step, 0.05, 0.9, n % 2 ? 0.05 : 0.025)
                if (n % 4 == 0) slide(at + n * step, 0.1, -10, -30, 0.2)
                if (n % 2 == 0) continue
                strike(at + n * step, step, root + third, 0.06, 4, 0.4)
                strike(at + n * step, step, root + 7, 0.06, 4, 0.4)
            }
        }
        count = split(tune, notes)
        for (n = 0; n < count; n++) {
            if (notes[n + 1] == ".") continue
            strike(n * step, 3 * step, notes[n + 1], 0.17, ratio, 0.6)
            strike((n + 3) * step, 2 * step, notes[n + 1], 0.035, ratio, 0.2)
        }
    }'

# usage: render NAME SECONDS SCORE
render() {
    LC_ALL=C awk -v seconds="$2" "$instruments"'
        BEGIN {
            tau = 6.283185307179586; rate = 24000; seed = 1; frames = int(seconds * rate + 0.5)
            '"$3"'
            for (i = 0; i < frames; i++) {
                sample = int(98304.5 + 32767 * mix[i])
                printf "%02x%02x", sample % 256, int(sample / 256 + 128) % 256
            }
        }' | xxd -r -p | oggenc -Q -r -C 1 -R 24000 -q 1 --serial 1 -o "../assets/sounds/$1.ogg" -
}

render click 0.09 'strike(0, 0.09, 12, 0.2, 4, 0.6)'
render jump 0.16 'slide(0, 0.16, 2, 17, 0.2)'
render land 0.1 'hiss(0, 0.08, 0.15, 0.4); slide(0, 0.08, -8, -20, 0.2)'
render coin 0.35 'strike(0, 0.08, 24, 0.2, 2, 0.5); strike(0.06, 0.29, 31, 0.2, 2, 0.5)'
render heart 0.5 'for (n = 0; n < 3; n++) strike(0.07 * n, 0.35, 12 + 5 * n, 0.2, 2, 0.4)'
render stomp 0.22 'slide(0, 0.1, 8, -14, 0.3); slide(0.08, 0.14, 0, 19, 0.2); hiss(0, 0.06, 0.5, 0.25)'
render spring 0.4 'for (n = 0; n < 4; n++) slide(0.07 * n, 0.18, 4 * n - 10, 4 * n + 8, 0.24 - 0.05 * n)'
render hurt 0.35 'slide(0, 0.35, 12, -10, 0.22); slide(0, 0.35, 13, -8, 0.16); hiss(0, 0.1, 0.6, 0.2)'
render splash 0.6 'hiss(0, 0.6, 0.35, 0.5); for (n = 0; n < 4; n++) slide(0.1 * n, 0.08, 3 * n, 3 * n + 14, 0.12)'
render checkpoint 0.7 'split("7 12 16 19", up); for (n = 0; n < 4; n++) strike(0.08 * n, 0.45, up[n + 1], 0.18, 4, 0.5)'
render star 1.9 'split("7 12 16 19 16 19 24", up)
    for (n = 0; n < 7; n++) strike(0.12 * n, n < 6 ? 0.3 : 1.1, up[n + 1], 0.2, 2, 0.7)
    for (n = 1; n < 5; n++) strike(0.72, 1.1, up[n] - 12, 0.1, 2, 0.5)'

render beach 28.16 'band(0.22, "0 5 -5 0 0 5 -5 0 5 0 -5 0 5 0 -5 0", \
    "16 . 19 16 . 12 14 16  17 . 21 17 . . 16 17  19 . 14 11 . 14 17 .  16 . . 12 . . . . " \
    "16 . 19 16 . 12 14 16  17 . 21 24 . . 21 17  19 19 . 17 . 14 11 .  12 . . . . . . . " \
    "21 . 21 21 . 19 17 .  19 . 19 19 . 16 12 .  14 16 17 19 . 17 14 .  16 . 19 24 . . . . " \
    "21 . 21 24 . 21 17 .  19 . 19 24 . 19 16 .  14 . 19 17 . 14 11 .  12 . . . . 7 12 14", 2)'
render cliffs 32 'band(0.25, "5 2m -2 0 5 2m -2 0 -2 0 -3m 2m -2 0 5 5", \
    "12 . . 17 . 19 21 .  17 . . 14 . . . .  14 . 17 22 . 21 17 .  19 . . . . . 16 . " \
    "12 . . 17 . 19 21 .  24 . 21 17 . . . .  22 . 21 17 . 14 17 .  16 . . 19 . . . . " \
    "22 . . 21 . 17 . .  19 . . 16 . 12 . .  16 . 19 21 . 24 . 21  17 . . . . . 14 17 " \
    "22 . . 21 . 17 14 .  16 . 19 24 . 19 16 .  17 . . 12 . . 9 .  5 . . . . . . .", 4)'
render volcano 25.6 'band(0.2, "-3m -3m -7 -8 -3m -3m -7 -8 2m -3m -7 -8 2m -3m -8 -3m", \
    "9 . 12 16 . 12 9 .  16 15 16 . 21 . . .  17 . 12 9 . 12 17 .  16 . 11 8 . . . . " \
    "9 . 12 16 . 12 9 .  16 15 16 . 24 . 21 .  21 . 17 12 . 17 21 .  20 . . 16 . . . . " \
    "17 . 17 21 . 17 14 .  16 . 16 21 . 16 12 .  12 14 16 17 . 21 17 .  16 . 20 23 . . . . " \
    "26 . 21 17 . 21 26 .  24 . 21 16 . 21 24 .  23 . 20 16 . 14 11 .  9 . . . . . . .", 3)'
