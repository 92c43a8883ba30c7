#!/usr/bin/env bash
# The tests of resets again, with contexts from GLX and from EGL on X11.
# shellcheck source=tests/support/common.sh
source "$COPRA_SOURCE/tests/support/common.sh"
# shellcheck source=tests/support/desktop.sh
source "$COPRA_SOURCE/tests/support/desktop.sh"

"$COPRA_BIN/test_gpu_resets" x11
SDL_VIDEO_FORCE_EGL=1 "$COPRA_BIN/test_gpu_resets" x11
