#!/usr/bin/env bash
# Games with no title and no save_name each keep their own data, and start with what they shared before.
# shellcheck source=tests/support/common.sh
source "$COPRA_SOURCE/tests/support/common.sh"

[[ $(uname) == Linux ]] || exit 77
export XDG_DATA_HOME=$PWD/home SDL_VIDEO_DRIVER=offscreen
rm -rf home one two moved again
mkdir -p home/Copra one two
cp "$COPRA_BIN/keeper" one/game
cp "$COPRA_BIN/keeper" one/other
cp "$COPRA_BIN/keeper" two/game

# expect_run PROGRAM TEXT
expect_run() {
    expect_status 0 "$1" runs --strict
    expect_in output.txt "$2"
}

# What the shared folder held: 6 runs, and a save of 2 bytes.
echo '{"format": "copra values", "version": 1, "values": {"runs": 6}}' >home/Copra/values.json
printf 'copra save 1\nversion 0\nsize 2\ncrc32 2f6a86a9\n\nab' >home/Copra/save-runs.dat
shared=$(cksum home/Copra/*.*)

expect_run one/game "run 7, save 3"
expect_run one/game "run 8, save 4"
expect_run one/other "run 7, save 3"
expect_run two/game "run 7, save 3"
expect_run one/game "run 9, save 5"
expect_equal "the shared data" "$(cksum home/Copra/*.*)" "$shared"

# The data follows a game that is moved, however often.
mv one moved
expect_run moved/game "run 10, save 6"
mv moved again
expect_run again/game "run 11, save 7"
expect_run two/game "run 8, save 4"

# What a game has removed does not come back from the shared folder.
rm home/Copra/other-*/save-runs.dat
mv again one
expect_run one/other "run 8, save 1"

# A game that cannot make its folder yet, as on a full or read-only disk, still reads what it had.
folder=$(dirname "$(grep -l 'one/other$' home/Copra/*/copra.program)")
rm -r "$folder"
mkdir -p "$folder/copra.lock"
expect_status 0 one/other runs
expect_in output.txt "run 7, save 3"
expect_in output.txt "cannot write to the save folder"
expect_equal "the shared data" "$(cksum home/Copra/*.*)" "$shared"
rmdir "$folder/copra.lock"
expect_run one/other "run 7, save 3"
expect_run one/other "run 8, save 4"
