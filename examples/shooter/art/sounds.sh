#!/usr/bin/env bash
# Composes the music and the effects in ../assets/sound. They are committed, so only a change to them needs this, xxd
# and oggenc.
set -euo pipefail
cd "$(dirname "$0")"

# usage: render NAME SECONDS SCORE   SCORE is awk code that plays the instruments below. What rings on past the end is
# added to the start, so that a loop has no seam.
render() {
    LC_ALL=C awk -v seconds="$2" '
        function hertz(semitones) { return 440 * 2 ^ (semitones / 12) }
        # Glides from one pitch to another, in semitones from the A at 440 Hz. `edge` adds overtones, by letting the
        # wave modulate its own phase at `ratio` times its frequency.
        function glide(start, span, from, to, level, attack, edge, ratio,    i, n, at, turn, step, growth, left) {
            n = int(span * rate); at = int(start * rate); attack = attack * rate + 1
            step = 6.283185307 * hertz(from) / rate; growth = 2 ^ ((to - from) / 12 / n)
            for (i = 0; i < n; i++) {
                left = 1 - i / n; turn += step; step *= growth
                mix[(at + i) % frames] += level * (i < attack ? i / attack : 1) * left * left * \
                    sin(turn + edge * left * sin(ratio * turn))
            }
        }
        # Noise through a filter that closes from `open` to `shut`, each from 0 to 1. With `hiss` it keeps the highs.
        function noise(start, span, level, open, shut, hiss,    i, n, at, left, white, low) {
            n = int(span * rate); at = int(start * rate)
            for (i = 0; i < n; i++) {
                left = 1 - i / n; seed = seed * 16807 % 2147483647; white = seed / 1073741824 - 1
                low += (shut + (open - shut) * left ^ 4) * (white - low)
                mix[(at + i) % frames] += level * left * left * (hiss ? white - low : low)
            }
        }
        function bass(start, span, note) { glide(start, span, note, note, 0.26, 0.004, 2.2, 1) }
        function pad(start, span, note) {
            glide(start, span, note - 0.06, note, 0.07, span / 4, 1.1, 1)
            glide(start, span, note + 0.08, note, 0.06, span / 3, 0.8, 2)
        }
        function pluck(start, note, level) { glide(start, 0.3, note, note, level, 0.002, 1.4, 2) }
        function lead(start, span, note) {
            glide(start, span, note, note, 0.17, 0.01, 1.8, 1)
            glide(start + 0.33, span, note, note, 0.05, 0.01, 1, 1)
        }
        function bell(start, note, level) { glide(start, 1.6, note, note, level, 0.002, 0.9, 4) }
        function kick(start) { glide(start, 0.2, -17, -46, 0.5, 0.001, 0, 1) }
        function snare(start) { noise(start, 0.18, 0.26, 0.8, 0.4); glide(start, 0.1, -12, -18, 0.14, 0.001, 0, 1) }
        function hat(start, level) { noise(start, 0.05, level, 0.6, 0.6, 1) }
        # Plays a tune of eighths, in which "-" holds a note and "." is a rest.
        function tune(start, eighth, text,    notes, count, i, held) {
            count = split(text, notes)
            for (i = 1; i <= count; i++) {
                for (held = 1; notes[i + held] == "-"; held++) {}
                if (notes[i] ~ /[0-9]/) lead(start + (i - 1) * eighth, (held + 0.8) * eighth, notes[i])
            }
        }
        BEGIN {
            rate = 32000; seed = 1
            frames = int(seconds * rate + 0.5)
            '"$3"'
            for (i = 0; i < frames; i++) {
                # Rounds the peaks off, so that none can clip.
                sample = int(98304.5 + 30000 * mix[i] / sqrt(1 + mix[i] * mix[i]))
                printf "%02x%02x", sample % 256, int(sample / 256 + 128) % 256
            }
        }' | xxd -r -p | oggenc -Q -r -C 1 -R 32000 -q 1 --serial 1 -o "../assets/sound/$1.ogg" -
}

render shot 0.12 'glide(0, 0.12, 19, -5, 0.2, 0.001, 1.5, 1)'
render volley 0.2 'glide(0, 0.2, -2, -14, 0.22, 0.004, 2.5, 0.5)'
render hit 0.06 'noise(0, 0.05, 0.2, 0.9, 0.5); glide(0, 0.06, 10, 3, 0.1, 0.001, 2, 3)'
render burst 0.6 'noise(0, 0.6, 0.9, 0.4, 0.03); glide(0, 0.3, -20, -44, 0.4, 0.001, 1, 1)'
render blast 1.8 'noise(0, 1.8, 1.5, 0.3, 0.015); glide(0, 1.1, -22, -52, 0.5, 0.001, 2, 0.5)'
render pickup 0.55 'split("3 7 10 15", up); for (n = 0; n < 4; n++) pluck(0.06 * n, up[n + 1], 0.3)'
render shield 0.5 'glide(0, 0.5, 15, -9, 0.35, 0.002, 3, 1.41); noise(0, 0.4, 0.2, 0.5, 0.5, 1)'
render alarm 1.8 'for (n = 0; n < 3; n++) glide(0.6 * n, 0.6, -9, 0, 0.5, 0.15, 2.5, 1)'
render warp 2.2 'glide(0, 2.2, -30, 22, 0.8, 1, 2, 0.5); noise(0.5, 1.7, 0.35, 0.05, 0.4)'
render move 0.06 'glide(0, 0.06, 12, 12, 0.2, 0.001, 0.6, 2)'
render choose 0.4 'pluck(0, 7, 0.25); pluck(0.07, 14, 0.25)'

# D minor, B flat, F and C, slowly, under bells.
render title 19.2 '
    split("-19 -23 -16 -21", roots); split("15 16 16 16", thirds); split("12 8 5 10 8 5 12 15 12 10 7 3", bells)
    for (bar = 0; bar < 4; bar++) {
        at = 4.8 * bar; root = roots[bar + 1]
        pad(at, 7, root); pad(at, 7, root + 7); pad(at, 7, root + thirds[bar + 1])
        glide(at, 6, root - 12, root - 12, 0.2, 0.3, 0.8, 1)
        for (n = 0; n < 16; n++) pluck(at + 0.3 * n, root + 12 + (n % 4 == 3 ? 12 : n % 2 * 7), 0.05)
        for (n = 0; n < 3; n++) bell(at + 0.6 + 1.2 * n, bells[3 * bar + n + 1], 0.1)
    }'

# The same chords at 136 beats a minute: eight bars of groove, and eight with the tune.
render battle 28.16 '
    split("-19 -23 -16 -21 -19 -23 -26 -24", roots); split("3 4 4 4 3 4 3 4", thirds)
    for (bar = 0; bar < 16; bar++) {
        at = 1.76 * bar; root = roots[bar % 8 + 1]
        split("12 19 24 " 12 + thirds[bar % 8 + 1], steps)
        for (n = 0; n < 8; n++) { bass(at + 0.22 * n, 0.24, root - (n % 4 == 3 ? 0 : 12)); hat(at + 0.22 * n, n % 2 ? 0.16 : 0.07) }
        for (n = 0; n < 16; n++) pluck(at + 0.11 * n, root + steps[n % 4 + 1], bar < 8 ? 0.08 : 0.045)
        for (n = 0; n < 4; n++) { kick(at + 0.44 * n); if (n % 2) snare(at + 0.44 * n) }
        if (bar % 8 == 7) { snare(at + 1.54); snare(at + 1.65) }
    }
    tune(14.08, 0.22, "5 - - 8 12 - 10 8  10 - 8 5 - - 1 3  0 - 3 8 - 7 8 12  10 - - 7 3 - - . " \
        "5 - - 8 12 - 15 17  13 - 12 10 - 8 5 -  10 - 8 10 13 - 12 10  12 - - 7 4 - 7 -")'

# A half step that will not settle.
render boss 12.8 '
    split("0 0 12 0 1 0 12 -2", riff)
    for (bar = 0; bar < 8; bar++) {
        at = 1.6 * bar; root = bar % 4 == 3 ? -30 : -31
        for (n = 0; n < 16; n++) { bass(at + 0.1 * n, 0.14, root + riff[n % 8 + 1]); hat(at + 0.1 * n, n % 2 ? 0.06 : 0.13) }
        for (n = 0; n < 4; n++) { kick(at + 0.4 * n); if (n % 2) snare(at + 0.4 * n) }
        if (bar % 2 == 0) { pad(at, 3.6, -7); pad(at, 3.6, bar % 4 ? -1 : 0) }
    }
    tune(6.4, 0.2, "5 - 6 5 - 11 12 -  8 - 6 - 5 - . .  5 - 6 5 - 15 17 -  18 - 13 - 10 - 6 -")'

# Home, in D major.
render home 14.4 '
    split("-19 -14 -22 -24", roots); split("16 16 15 16", thirds)
    for (bar = 0; bar < 4; bar++) {
        at = 3.6 * bar; root = roots[bar + 1]
        pad(at, 5, root); pad(at, 5, root + 7); pad(at, 5, root + thirds[bar + 1]); bass(at, 3, root - 12)
        for (n = 0; n < 8; n++) bell(at + 0.45 * n, root + 12 + (n % 4 == 2 ? thirds[bar + 1] : n % 2 * 7), 0.04)
    }
    tune(0, 0.45, "5 - 9 12 - - 9 12  14 - - 12 10 - 9 10  9 - 5 9 14 - 12 9  7 - - 4 7 - - .")'
