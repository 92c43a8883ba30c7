#!/usr/bin/env bash
# Makes the sounds here. They are committed, so only a change to them needs this, and oggenc, opusenc, flac and lame.
#
#   tone.*       0.5 s at 44,100 Hz: 220 whole waves of 440 Hz, at half of full scale
#   stereo.*     the same on the left, and 660 Hz at a quarter on the right
#   surround.*   0.1 s in 5.1, with the tone in the centre alone
#   piped.flac   the tone, with no length in its header
#   looped.*     the tone, with comments that mark frames 1,000 to 12,025 as a loop: 110 whole waves
#   long.ogg     11 s of the tone, at 8,000 Hz
#   *.opus       the same at 48,000 Hz. The loop is frames 1,000 to 13,000
#   held.*       tracker music, which make_modules.py writes
set -euo pipefail
cd "$(dirname "$0")"

# usage: sines RATE FRAMES HERTZ:LEVEL...   Prints 16-bit samples, with one channel for each sine.
sines() {
    LC_ALL=C awk -v rate="$1" -v frames="$2" -v sines="${*:3}" 'BEGIN {
        channels = split(sines, parts, "[ :]") / 2
        for (i = 0; i < frames; i++) {
            for (c = 1; c <= channels; c++) {
                sample = int(98304.5 + 32768 * parts[2 * c] * sin(6.283185307179586 * parts[2 * c - 1] * i / rate))
                printf "%02x%02x", sample % 256, int(sample / 256 + 128) % 256
            }
        }
    }' | xxd -r -p
}
to_flac() { flac -s -f --no-padding --force-raw-format --endian=little --sign=signed --bps=16 --sample-rate=44100 "$@" -; }
to_ogg() { oggenc -Q -r --serial 1 "$@" -; }
to_opus() { opusenc --quiet --raw --serial 1 --padding 0 --raw-chan "$1" --bitrate $((128 * $1)) "${@:3}" - "$2"; }
to_mp3() { lame --quiet -r -s 44.1 "$@"; }

sines 44100 22050 440:0.5 | to_flac --channels=1 -o tone.flac
sines 44100 22050 440:0.5 | to_flac --channels=1 -c 2>/dev/null | cat >piped.flac
sines 44100 22050 440:0.5 | to_ogg -C 1 -q 8 -o tone.ogg
sines 44100 22050 440:0.5 | to_mp3 -m m -V 0 - tone.mp3
sines 44100 22050 440:0.5 660:0.25 | to_flac --channels=2 -o stereo.flac
sines 44100 22050 440:0.5 660:0.25 | to_ogg -C 2 -q 8 -o stereo.ogg
sines 44100 22050 440:0.5 660:0.25 | to_mp3 -m s -V 0 --add-id3v2 --tt Stereo - stereo.mp3
sines 44100 4410 0:0 0:0 440:0.5 0:0 0:0 0:0 | to_flac --channels=6 -o surround.flac
sines 44100 4410 0:0 440:0.5 0:0 0:0 0:0 0:0 | to_ogg -C 6 -q 8 -o surround.ogg
sines 8000 88000 440:0.5 | to_ogg -C 1 -R 8000 -q 3 -o long.ogg
sines 44100 22050 440:0.5 | to_ogg -C 1 -q 8 -c LOOPSTART=1000 -c LOOPLENGTH=11025 -o looped.ogg
sines 44100 22050 440:0.5 | to_flac --channels=1 -T Loop_Start=1000 -T loop-end=0:00.27267574 -o looped.flac
sines 48000 24000 440:0.5 660:0.25 | to_opus 2 stereo.opus
sines 48000 4800 0:0 440:0.5 0:0 0:0 0:0 0:0 | to_opus 6 surround.opus
sines 48000 24000 440:0.5 | to_opus 1 looped.opus --serial 2 --comment LOOPSTART=1000 --comment LOOPLENGTH=12000
