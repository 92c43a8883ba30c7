#!/usr/bin/env bash
# Makes the starter game's assets from the sources in this folder. Run it after changing one, and commit both. It needs
# rsvg-convert, ImageMagick and xxd; the build does not.
set -euo pipefail
cd "$(dirname "$0")"
assets=../starter/assets

for name in hero star; do
    rsvg-convert --zoom 2 "$name.svg" | convert - -strip "PNG32:$assets/$name@2x.png"
done
rsvg-convert --zoom 2 lagoon.svg | convert - -strip +dither -colors 255 "PNG8:$assets/lagoon@2x.png"

# Two bell-like notes a fifth apart, as a WAV file of 16 bits.
LC_ALL=C awk '
    function bytes(value, count,    i) {
        for (i = 0; i < count; i++) { printf "%02x", value % 256; value = int(value / 256) }
    }
    function bell(time, hertz,    turn) {
        turn = 6.283185307 * hertz * time
        return time < 0 ? 0 : (1 - exp(-time * 900)) * exp(-time * 14) * (sin(turn) + 0.25 * sin(2 * turn))
    }
    BEGIN {
        rate = 22050; frames = int(rate * 0.45)
        printf "52494646"; bytes(36 + 2 * frames, 4); printf "57415645666d7420"
        bytes(16, 4); bytes(1, 2); bytes(1, 2); bytes(rate, 4); bytes(2 * rate, 4); bytes(2, 2); bytes(16, 2)
        printf "64617461"; bytes(2 * frames, 4)
        for (frame = 0; frame < frames; frame++) {
            time = frame / rate
            bytes((int(9000 * (1 - frame / frames) * (bell(time, 880) + bell(time - 0.07, 1320))) + 65536) % 65536, 2)
        }
    }' | xxd -r -p >"$assets/chime.wav"
