#!/usr/bin/env bash
# Synthesises the game's music and sounds. They are committed, so only a change to them needs this, xxd and oggenc.
set -euo pipefail
cd "$(dirname "$0")"

# The instruments. Each takes a start and a length in seconds, a pitch in semitones from middle C, and a level.
# What rings on past the end is added to the start, so that a loop has no seam.
readonly instruments='
    function hertz(pitch) { return 261.6256 * 2 ^ (pitch / 12) }
    function add(start, i, sample) { mix[(int(start * rate) + i) % frames] += sample }
    # A struck bar, whose overtone is "ratio" times as high and dies sooner: 4 is a marimba, and 2.76 a bell.
    function bar(start, span, pitch, level, ratio,    i, turn, left) {
        turn = tau * hertz(pitch) / rate
        for (i = 0; i < span * rate; i++) {
            left = 1 - i / (span * rate)
            add(start, i, level * (i < 64 ? i / 64 : 1) * left ^ 3 * (sin(turn * i) + left ^ 6 * sin(ratio * turn * i) / 3))
        }
    }
    # Two voices, a little out of tune, that swell and fade.
    function pad(start, span, pitch, level,    i, turn) {
        turn = tau * hertz(pitch) / rate
        for (i = 0; i < span * rate; i++) {
            add(start, i, level * sin(tau / 2 * i / (span * rate)) ^ 2 * (sin(turn * i) + sin(1.004 * turn * i)))
        }
    }
    # A tone that slides by "rise" semitones, as a bubble does.
    function blip(start, span, pitch, level, rise,    i, part, phase) {
        for (i = 0; i < span * rate; i++) {
            part = i / (span * rate)
            phase += tau * hertz(pitch + rise * part) / rate
            add(start, i, level * (i < 64 ? i / 64 : 1) * (1 - part) ^ 2 * sin(phase))
        }
    }
    # Noise, through a filter that opens or closes from "from" to "to", which are between 0 and 1.
    function wash(start, span, level, from, to,    i, part, sample) {
        for (i = 0; i < span * rate; i++) {
            part = i / (span * rate)
            noise = noise * 16807 % 2147483647
            sample += (from + (to - from) * part) * (noise / 1073741824 - 1 - sample)
            add(start, i, level * (part < 0.1 ? 10 * part : 1) * (1 - part) ^ 2 * sample)
        }
    }
    # Marimba notes, one each "beat" seconds. A dot is a rest.
    function tune(start, beat, notes, level,    count, n, list) {
        count = split(notes, list)
        for (n = 1; n <= count; n++) if (list[n] != ".") bar(start + (n - 1) * beat, 0.7, list[n], level, 4)
    }'

# usage: render NAME SECONDS SCORE   SCORE is awk code that plays the instruments.
render() {
    LC_ALL=C awk -v seconds="$2" "$instruments"'
        BEGIN {
            rate = 24000; tau = 6.283185307179586; noise = 1
            frames = int(seconds * rate + 0.5)
            '"$3"'
            for (i = 0; i < frames; i++) {
                if (mix[i] > 1 || mix[i] < -1) { print "The mix is too loud." > "/dev/stderr"; exit 1 }
                sample = int(65536.5 + 32767 * mix[i]) % 65536
                printf "%02x%02x", sample % 256, int(sample / 256)
            }
        }' | xxd -r -p | oggenc -Q -r -C 1 -R 24000 -q 2 --serial 1 -o "../assets/$1.ogg" -
}

render pick 0.1 'blip(0, 0.1, 12, 0.3, 7)'
render swap 0.2 'wash(0, 0.2, 0.5, 0.05, 0.3); blip(0, 0.15, 0, 0.15, 9)'
render refuse 0.3 'blip(0, 0.12, -5, 0.35, -2); blip(0.13, 0.17, -9, 0.35, -3)'
render pop 0.5 'blip(0, 0.09, 5, 0.3, 14); bar(0.03, 0.45, 12, 0.3, 4)'
render forge 0.8 'for (n = 0; n < 4; n++) bar(0.05 * n, 0.6, 19 + 5 * n, 0.12, 2.76)'
render blast 0.7 'wash(0, 0.7, 0.9, 0.4, 0.02); blip(0, 0.4, -14, 0.45, -14)'
render shuffle 0.8 'for (n = 0; n < 12; n++) blip(0.055 * n, 0.12, n * 7 % 17, 0.18, 10)'
render star 0.9 'bar(0, 0.9, 19, 0.25, 2.76); bar(0, 0.7, 31, 0.08, 2.76)'
render win 1.7 'tune(0, 0.11, "0 4 7 12 . 9 12 16", 0.25); pad(0.5, 1.2, 0, 0.07); pad(0.5, 1.2, 7, 0.07)'
render lose 1.6 'tune(0, 0.22, "7 3 2 -5", 0.28); pad(0.4, 1.2, -12, 0.1)'

# Sixteen bars, over C, A minor, F and G: a tune, and then its answer.
render music 38.4 '
    split("-12 -15 -19 -17 -12 -15 -19 -17 -19 -17 -20 -15 -22 -17 -12 -17", roots)
    split("4 3 4 4 4 3 4 4 4 4 3 3 3 4 4 4", thirds)
    for (n = 0; n < 16; n++) {
        at = 2.4 * n; root = roots[n + 1]; third = thirds[n + 1]
        bar(at, 1.1, root, 0.2, 2); bar(at + 0.9, 0.6, root + 7, 0.12, 2); bar(at + 1.5, 0.8, root, 0.14, 2)
        pad(at - 0.3 + 38.4, 3, root + 12 + third, 0.022); pad(at - 0.3 + 38.4, 3, root + 19, 0.018)
        wash(at + 0.6, 0.09, 0.04, 0.8, 0.9); wash(at + 1.8, 0.09, 0.04, 0.8, 0.9)
        if (n % 2) blip(at + 2.1, 0.1, root + 36, 0.04, 12)
    }
    melody = "7 . 4 7 . 12 . . 9 . 4 9 . 12 14 . 12 . 9 5 . 9 . 12 11 . 7 . 2 . . . " \
             "7 . 4 7 . 12 . 16 16 . 14 12 . 9 . . 9 . 12 17 . 16 12 . 14 . . 11 . 7 . . " \
             "17 . 16 . 12 . 9 . 14 . 11 . 7 . . 9 11 . 7 . 16 . 14 . 12 . . 9 . 4 . . " \
             "5 . 9 14 . 12 9 . 7 . 11 14 . 19 . 17 16 . . 12 . 7 4 . 2 . . 7 . . . ."
    tune(0, 0.3, melody, 0.15)
    tune(0.45, 0.3, melody, 0.035)'
