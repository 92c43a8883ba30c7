#!/usr/bin/env bash
# "copra bundle". Windows and the web have stand-ins for their players here, and the tests of those platforms play the
# real ones.
# shellcheck source=tests/lua/player.sh
source "$(dirname "$0")/player.sh"
mkdir games

game="games/l'été 游戏 (1)"
copra=$PWD/prefix/bin/copra
players=prefix/lib/copra/players

# new_game [DEF]: it counts its runs in its saves.
new_game() {
    local def=${1-'title = "Sea Quest",'}
    rm -rf "$game" out
    mkdir -p "$game/parts"
    printf '\xEF\xBB\xBFreturn "héllo"\r\n' >"$game/parts/greeting.lua"
    cat >"$game/main.lua" <<LUA
local cop = require "copra"
local greeting = require "parts.greeting"
cop.run { $def on_start = function()
  cop.storage.set_int("runs", cop.storage.int("runs", 0) + 1)
  print(greeting .. " " .. cop.storage.int("runs", 0))
end }
LUA
}

names_in() {
    (cd "$1" && find . -mindepth 1 -printf '%P\n' | LC_ALL=C sort | paste -sd' ')
}

state_of() {
    (cd "$1" && find . -printf '%P %y\n' | LC_ALL=C sort && find . -type f -exec cksum {} + | LC_ALL=C sort)
}

# expect_refusal TEXT ARGUMENT...: and nothing in out or in the game has changed.
expect_refusal() {
    local before
    before=$(state_of games; state_of out 2>/dev/null || true)
    expect_status 1 "$copra" bundle "${@:2}"
    expect_in output.txt "$1"
    expect_equal "what is left after \"$1\"" "$(state_of games; state_of out 2>/dev/null || true)" "$before"
}

a_missing_or_old_player_names_the_command_that_builds_it() {
    mkdir -p prefix/bin $players/{web,windows}/licenses
    cp "$COPRA_BIN/copra" "$copra"
    new_game
    for platform in linux windows web; do
        expect_refusal "has not been built; in Copra's source, run: make player-$platform" "$game" --for $platform
    done
    echo '#define COPRA_COMMIT "1234"' >$players/web/commit.h
    expect_refusal "another commit than this command; in Copra's source, run: make player-web" "$game" --for web

    cp "$COPRA_SOURCE"/cmake/web/{*.js,page.html,icon.png} $players/web
    for file in web/copra-player.{js,wasm} windows/{copra-player.exe,copra.dll} {web,windows}/licenses/Lua.txt; do
        echo "$file" >"$players/$file"
    done
    cp "$COPRA_BUILD/tools/copra/commit.h" $players/web
    cp "$COPRA_BUILD/tools/copra/commit.h" $players/windows
}

mistakes_in_the_arguments_are_named() {
    expect_status 2 "$copra" bundle "$game"
    expect_in output.txt "needs a platform"
    expect_status 2 "$copra" bundle "$game" --for amiga
    expect_in output.txt 'not "amiga"'
    expect_status 2 "$copra" bundle "$game" --for web --orientation sideways
    expect_status 2 "$copra" bundle "$game" --for web -o ''
    expect_status 2 "$copra" bundle "$game" --for web --time 1
    expect_refusal "cannot read nowhere" nowhere --for web
    expect_refusal "not a folder with a main.lua" games --for web
}

only_the_game_is_shipped() {
    new_game
    mkdir "$game"/{.git,.copra,empty,licenses} games/common
    touch "$game"/{.git/HEAD,.copra/a.lua,.luarc.json,main.lua~,'#main.lua#',parts/{a.bak,b.SWP,Thumbs.db},licenses/font.txt}
    echo 'return 1' >games/common/shared.lua
    ln -s ../common "$game/linked"
    ln -s nowhere "$game/.#main.lua"
    local assets="empty licenses licenses/font.txt linked linked/shared.lua main.lua parts parts/greeting.lua"
    local bundle="$game/bundle/Sea Quest-windows"
    (cd "$game" && "$copra" bundle --for windows && "$copra" bundle --for web -o site) >output.txt
    expect_in output.txt "$bundle is ready to ship"
    touch "$game/bundle/to upload.zip"
    expect_status 0 "$copra" bundle "$game" --for windows
    expect_equal "the assets" "$(names_in "$bundle/assets")" "$assets"
    expect_equal "the links" "$(find "$bundle" -type l)" ""
    expect_equal "the licences" "$(names_in "$bundle/licenses")" "Lua.txt game game/font.txt"
    expect_equal "the rest" "$(find "$bundle" -maxdepth 1 -type f -printf '%P\n' | LC_ALL=C sort | paste -sd,)" \
        ".copra-bundle,Sea Quest.exe,copra.dll"
    expect_equal "the packed names" "$(tail -c +5 "$game/site/game.data" | head -n 1 | jq -r '.[][0]' |
        sed -n 's|^assets/||p' | LC_ALL=C sort | paste -sd' ')" "$assets"
}

faults_in_scripts_are_named_by_file_and_line() {
    new_game
    printf 'local a\n\nif a then\nreturn return\n' >"$game/parts/never required.lua"
    echo 'x = = 1' >"$game/other.LUA"
    expect_refusal "parts/never required.lua:4:" "$game" --for web
    expect_in output.txt "other.LUA:1:"
    new_game 'titel = "Oops",'
    expect_refusal "main.lua:3:" "$game" --for web
    echo 'local idle = true' >"$game/main.lua"
    expect_refusal "without calling cop.run" "$game" --for web
}

what_cannot_be_shipped_is_refused() {
    new_game
    ln -s nowhere "$game/lost.png"
    expect_refusal "lost.png is a link that leads nowhere" "$game" --for web
    ln -sfn .. "$game/lost.png"
    expect_refusal "leads back to a folder that it lies in" "$game" --for web
    new_game
    mkfifo "$game/pipe"
    expect_refusal "pipe is neither a file nor a folder" "$game" --for web
    for name in aux.png 'COM1 .tar.gz' 'a:b' 'end.' 'back\slash' $'\xFF' PARTS; do
        new_game
        touch "$game/$name"
        expect_refusal "Windows cannot have" "$game" --for windows -o out/deep
    done
    mv "$game/PARTS" "$game/"$'\xFF'
    expect_refusal "is not UTF-8" "$game" --for web
    new_game
    echo GIF89a >"$game/icon.png"
    expect_refusal "icon.png is damaged, or is no PNG file" "$game" --for web
}

an_earlier_bundle_is_replaced_whole_and_nothing_else_is() {
    new_game
    touch "$game/dropped.txt"
    mkdir -p out/.git
    expect_status 0 "$copra" bundle "$game" --for windows -o out
    echo mine >out/CNAME
    rm "$game/dropped.txt"
    expect_status 0 "$copra" bundle "$game" --for windows -o out/ --title Other
    expect_equal "the new bundle" "$(names_in out)" ".copra-bundle .git CNAME Other.exe assets assets/main.lua \
assets/parts assets/parts/greeting.lua copra.dll licenses licenses/Lua.txt"

    echo mine >out/index.html
    expect_refusal "out/index.html would be lost, and copra bundle did not make it" "$game" --for web -o out
    mv out/index.html out/assets/notes.txt
    expect_refusal "assets/notes.txt would be lost" "$game" --for web -o out
    mv out/assets/notes.txt out/assets/main.lua
    expect_refusal "assets/main.lua would be lost, and has been changed" "$game" --for web -o out
    rm -r out/assets
    ln -s "../$game" out/assets
    expect_refusal "out/assets would be lost" "$game" --for web -o out
    rm out/assets
    mkdir out/.copra-bundling
    expect_refusal "another copra bundle is writing" "$game" --for web -o out
    rmdir out/.copra-bundling
    head -c 300000 /dev/zero >"$game/large"
    (ulimit -f 200 && expect_refusal "File too large" "$game" --for windows -o out)

    expect_refusal "holds no earlier bundle" "$game" --for web -o "$game"
    expect_refusal "holds no earlier bundle" "$game" --for web -o "$game/parts"
    expect_refusal "is not a folder" "$game" --for web -o out/CNAME
}

a_title_stays_text() {
    local title name
    while IFS='|' read -r title name; do
        expect_status 0 "$copra" bundle "$game" --for windows -o out --title "$title"
        [[ -f out/$name.exe ]] || fail "the title \"$title\" gave $(names_in out)"
    done <<'TITLES'
../Quest: "Part" 2?|Quest Part 2
nul.x|game-nul.x
Assets|game-Assets
-rf 100%s 日本...|rf 100%s 日本
***|game
TITLES
    new_game 'title = [["} </title> \ & @loader@ 日本]], design_size = { 300, 600 },'
    expect_status 0 "$copra" bundle "$game" --for web -o out
    expect_equal "the app" "$(jq -r '.name, .orientation' out/manifest.json)" $'"} </title> \\ & @loader@ 日本\nnull'
    expect_in out/index.html '<title>&#34;} &#60;/title&#62; \ &#38; @loader@ 日本</title>'
    new_game ''
    expect_status 0 "$copra" bundle "$game" --for web -o out --orientation portrait
    expect_equal "the app" "$(jq -r '.name, .orientation' out/manifest.json)" "${game#*/}"$'\nportrait'
}

a_page_has_a_new_version_only_if_something_has_changed() {
    local versions=()
    for change in : : "touch new.txt" "cp $COPRA_SOURCE/examples/icons/puzzle.png icon.png"; do
        (cd "$game" && $change)
        expect_status 0 "$copra" bundle "$game" --for web -o out
        versions+=("$(grep 'name="copra-version"' out/index.html)")
    done
    expect_equal "the version of the same game" "${versions[1]}" "${versions[0]}"
    expect_equal "how many versions there were" "$(printf '%s\n' "${versions[@]}" | sort -u | wc -l)" 3
    expect_status 0 "$copra" info out/icon-512.png
    expect_equal "the icon's size" "$(jq -c '[.width, .height]' output.txt)" "[512,512]"
}

a_bundle_for_linux_runs_by_itself() {
    new_game
    expect_status 0 env PATH=/nowhere "$COPRA_BIN/copra" bundle "$game" --for linux -o out
    rm -r "$game"
    mv out "games/moved 游戏"
    expect_status 0 "games/moved 游戏/Sea Quest" --no-render --frames 2 --strict
    expect_equal "what it printed" "$(cat output.txt)" "héllo 1"
    ldd "games/moved 游戏/Sea Quest" | grep -E 'libcopra|SDL3|harfbuzz|png' >libraries.txt
    expect_equal "the libraries that it brings" "$(grep -c 'moved 游戏/lib/' libraries.txt)" 4
    expect_in "games/moved 游戏/licenses/Lua.txt" PUC-Rio
    expect_in "games/moved 游戏/licenses/README.txt" libharfbuzz
    [[ ! -e $COPRA_BUILD/licenses/Lua.txt ]] || fail "games in C would ship Lua's licence"
}

# Only a game in a window keeps its saves on disk.
saves_outlast_an_update_and_a_renaming() {
    local def program
    for def in 'title = "Sea Quest",' ''; do
        new_game "$def"
        for run in 1 2; do
            expect_status 0 "$COPRA_BIN/copra" bundle "$game" --for linux -o out
            mv out "games/run $run"
            program=$(find "games/run $run" -maxdepth 1 -type f -executable)
            expect_status 0 env SDL_VIDEO_DRIVER=offscreen SDL_AUDIO_DRIVER=dummy "$program" --frames 1 --size 64x64
            expect_in output.txt "héllo $run"
            mv "games/run $run" out
        done
    done
}

a_missing_or_old_player_names_the_command_that_builds_it
mistakes_in_the_arguments_are_named
only_the_game_is_shipped
faults_in_scripts_are_named_by_file_and_line
what_cannot_be_shipped_is_refused
an_earlier_bundle_is_replaced_whole_and_nothing_else_is
a_title_stays_text
a_page_has_a_new_version_only_if_something_has_changed
if [[ -e $COPRA_BUILD/lib/copra/players/linux ]]; then
    a_bundle_for_linux_runs_by_itself
    saves_outlast_an_update_and_a_renaming
else
    echo "skipped, the bundle for Linux: this build has no player"
fi
