#!/usr/bin/env bash
# The standard flags, launches that fail, and the same frames in every loop, display and kind of GL.
# shellcheck source=tests/support/common.sh
source "$(dirname "$0")/support/common.sh"
probe=$COPRA_BIN/probe

run() {
    local name=$1
    shift
    rm -f "$name.json" "$name.png"
    expect_status 0 "$probe" --frames 40 --seed 3 --stats-json "$name.json" "$@"
}

same_hash() {
    local first second
    first=$(stat_of first.json draw_hash)
    second=$(stat_of "$1.json" draw_hash)
    expect_equal "the hash of $1" "$second" "$first"
}

run first --headless --screenshot first.png
expect_equal frames "$(stat_of first.json frames)" 40
expect_equal errors "$(stat_of first.json errors)" 0
expect_equal nodes "$(stat_of first.json nodes)" 2140
expect_equal draw_calls "$(stat_of first.json draw_calls)" 3

for loop in single lockstep pipelined; do
    run lost --headless --loop "$loop" --lose-context-at=15,40 --screenshot lost.png
    same_hash lost
    cmp first.png lost.png
    expect_equal contexts "$(stat_of lost.json contexts_created)" 3
    expect_equal "surface events" "$(grep -c '^surface' output.txt)" 3

    run blind --no-render --loop "$loop" --stats a-flag-of-the-game --another=1
    same_hash blind
    expect_equal contexts "$(stat_of blind.json contexts_created)" 0

    expect_status 1 "$probe" fail --no-render --loop "$loop" --stats-json failed.json
    expect_in output.txt "it was asked to"
    expect_equal "frames of a failed launch" "$(stat_of failed.json frames)" 0
done

SDL_CPU_FEATURE_MASK=-avx2 run narrow --no-render
same_hash narrow
run seeded --no-render --seed 4
[[ $(stat_of seeded.json draw_hash) != "$(stat_of first.json draw_hash)" ]] || fail "another seed gave the same hash"
run small --headless --size 100x50
expect_in output.txt "size 100x50"

# With only OpenGL ES, and with neither kind. Mesa leaks when it is unloaded after refusing a context.
(
    export ASAN_OPTIONS=detect_leaks=0 MESA_GL_VERSION_OVERRIDE=2.1
    run es --headless --strict --lose-context-at 20 --screenshot es.png
    same_hash es
    MESA_GLES_VERSION_OVERRIDE=2.0 expect_status 1 "$probe" --headless --frames 1
    expect_in output.txt "needs OpenGL 3.3 or OpenGL ES 3.0"
    SDL_VIDEO_DRIVER=dummy expect_status 1 "$probe" --headless --frames 1
    expect_in output.txt "needs OpenGL 3.3 or OpenGL ES 3.0"
)
expect_status 1 env -u DISPLAY -u WAYLAND_DISPLAY -u XDG_RUNTIME_DIR SDL_VIDEO_DRIVER=x11 "$probe" --frames 1
expect_in output.txt "--headless"

# An error is printed once and the game goes on, unless it is strict.
expect_status 0 "$probe" error --no-render --frames 5 --stats-json error.json
expect_equal "printed errors" "$(grep -c 'cannot load "missing.png": No such file' output.txt)" 1
expect_equal errors "$(stat_of error.json errors)" 3
expect_equal frames "$(stat_of error.json frames)" 5
expect_status 1 "$probe" error --no-render --frames 5 --strict
expect_status 1 "$probe" --headless --frames 1 --screenshot nowhere/shot.png
expect_in output.txt 'cannot write "nowhere/shot.png"'

expect_status 0 "$probe" --help
expect_in output.txt "--lose-context-at"
for bad in "--frames" "--frames -1" "--frames 1x" "--seed 18446744073709551616" "--size 0x9" "--size 99" \
    "--size 99999x9" "--loop fast" "--lose-context-at 1,,2" "--stats=1" "--screenshot a.png"; do
    read -ra words <<<"$bad"
    expect_status 2 "$probe" --no-render "${words[@]}"
    expect_in output.txt "${words[0]%=*}"
done

# Under a locale with a decimal comma, which the game itself has chosen.
mkdir -p locales
localedef -i de_DE -f UTF-8 locales/de_DE.UTF-8
LOCPATH=$PWD/locales LC_ALL=de_DE.UTF-8 run german --no-render
expect_in output.txt "locale 1,5"
expect_in output.txt "label 1.5"
same_hash german
