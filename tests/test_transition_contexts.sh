#!/usr/bin/env bash
# Transitions and effects draw the same with only OpenGL ES, and a transition survives a lost context half way.
# shellcheck source=tests/support/common.sh
source "$(dirname "$0")/support/common.sh"

# By then the example is in the middle of its second transition, which takes pictures and has a shader.
flags=(--example transitions --strict --headless --size 320x240 --frames 205)
expect_status 0 "$COPRA_BIN/gallery" "${flags[@]}" --screenshot kept.png
expect_status 0 "$COPRA_BIN/gallery" "${flags[@]}" --screenshot lost.png --lose-context-at 195,204
cmp -s kept.png lost.png || fail "a transition looks different after a lost context"

# Mesa leaks when it is unloaded after refusing a context.
export ASAN_OPTIONS=detect_leaks=0 MESA_GL_VERSION_OVERRIDE=2.1
expect_status 0 "$COPRA_BIN/test_transition_kinds"
expect_status 0 "$COPRA_BIN/test_effects"
