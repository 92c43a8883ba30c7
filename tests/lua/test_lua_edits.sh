#!/usr/bin/env bash
# An edit that leaves a game's logic alone does not change what the game does.
# shellcheck source=tests/lua/player.sh
source "$COPRA_SOURCE/tests/lua/player.sh"

game=$COPRA_SOURCE/tests/lua/edits/main.lua

unseen=(
    '-- A comment.'
    'local spare = 1'
    'local spare = {}'
    'local function spare() return cop end'
    'Spare = { [{}] = true, [print] = 1, coroutine.create(print) }'
    'local spare = ("text"):rep(300) .. #_VERSION'
    'for i = 1, 40 do local spare = { i, { i } } end'
    'print("here", type(cop))'
    'if hud and not Crowd then Crowd = true for _ = 1, 1000 do cop.node(hud) end end'
    'for key in pairs(enemies or {}) do Spare = { [key] = next(enemies) } end'
    'if hud then hud:after(0.1, function() Spare = hud.parent end) end'
)
seen=(
    'if hud then cop.label(hud, { text = "frame " .. frame }):after(0.1, hud.destroy) end'
    'if hud then hud:spawn(function() cop.wait(0.1) end) cop.node(scene) end'
)

# play NAME: the script comes from stdin.
play() {
    put "$1/main.lua"
    cp "$COPRA_SOURCE/bench/lua/bunny.png" "$1/badge.png"
    expect_status 0 "$copra" run "$1" --no-render --seed 7 --frames 701 --stats-json "$1/stats.json"
    grep -v '^here' output.txt >"$1/trace.txt"
}

# edit SEED STATEMENT...: the game, with one of the statements in about half of its places.
edit() {
    local dice=$1 choices=("${@:2}") line
    while IFS= read -r line; do
        dice=$(((dice * 1103515245 + 12345) % 2147483648))
        if [[ $line == *'-- edit' ]] && ((dice >> 30)); then
            line=${choices[(dice >> 12) % ${#choices[@]}]}
        fi
        printf '%s\n' "$line"
    done <"$game"
}

play original <"$game"
expect_equal "the number of topics in the last state" "$(grep -c '^700' original/trace.txt)" 9

for seed in {1..10}; do
    statements=("${unseen[@]}")
    ((seed % 2)) || statements+=("${seen[@]}" "${seen[@]}")
    play "edit $seed" < <(edit "$seed" "${statements[@]}")
    ! cmp -s "$game" "edit $seed/main.lua" || fail "edit $seed changed nothing"
    diff original/trace.txt "edit $seed/trace.txt" || fail "edit $seed changed what the game does"
    if ((seed % 2)); then
        expect_equal "the draw hash after edit $seed" "$(stat_of "edit $seed/stats.json" draw_hash)" \
            "$(stat_of original/stats.json draw_hash)"
    fi
done

# The trace does show a change of logic.
play changed < <(edit 1 'if scene then math.random() end')
! cmp -s original/trace.txt changed/trace.txt || fail "the trace missed another random number"
