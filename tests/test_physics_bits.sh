#!/usr/bin/env bash
# Physics gives the same bits with and without AVX2, at any frame rate, and whether or not it is drawn and queried.
# shellcheck source=tests/support/common.sh
source "$(dirname "$0")/support/common.sh"

usual=$("$COPRA_BIN/junkyard" 60 2>errors.txt)
expect_equal "what it complains of" "$(cat errors.txt)" ""
expect_equal "the hash without AVX2" "$(SDL_CPU_FEATURE_MASK=-avx2 "$COPRA_BIN/junkyard" 60)" "$usual"
expect_equal "the hash at 25 frames a second" "$("$COPRA_BIN/junkyard" 25)" "$usual"
expect_equal "the hash of a watched world at 144" "$("$COPRA_BIN/junkyard" 144 watched)" "$usual"
