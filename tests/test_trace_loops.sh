#!/usr/bin/env bash
# Reads the files that --trace writes: their threads, order and nesting in each loop, after a kill, and in German.
# shellcheck source=tests/support/common.sh
source "$(dirname "$0")/support/common.sh"

# check FILE WHAT EXPECTED FILTER. Times become whole nanoseconds, so that they compare exactly.
check() {
    local spans='def spans: map(select(.ph == "X") | .from = (.ts * 1000 | round) | .to = .from + (.dur * 1000 | round));'
    expect_equal "$2 in $1" "$(jq -c "$spans $4" "$1")" "$3"
}

"$COPRA_BIN/probe" --headless --frames 20 --stats-json plain.json >/dev/null
for loop in single lockstep pipelined; do
    file=$loop.json
    expect_status 0 "$COPRA_BIN/probe" --headless --frames 20 --loop "$loop" --trace "$file" --stats-json stats.json
    expect_equal "the hash" "$(stat_of stats.json draw_hash)" "$(stat_of plain.json draw_hash)"

    threads='[[1,"main"],[2,"game"]]' sides='[["game",2],["platform",1]]' wait='"wait for game",'
    if [[ $loop == single ]]; then
        threads='[[1,"main"]]' sides='[["game",1],["platform",1]]' wait=
    fi
    check "$file" "the threads" "$threads" 'map(select(.name == "thread_name") | [.tid, .args.name])'
    check "$file" "each side's thread" "$sides" 'spans | map([.cat, .tid]) | unique'
    check "$file" "the frames" true 'spans | map(select(.name == "frame") | .args.frame) == [range(1; 21)]'
    check "$file" "the ends" '["start","stop"]' 'spans | sort_by(.from) | [first.name, last.name]'
    check "$file" "the game's phases" \
        '[["frame","events","fixed steps","actions","updates","late updates","scene changes","walk","finish"]]' \
        'spans | map(select(.cat == "game" and .name != "start" and .name != "stop")) | group_by(.args.frame)
        | map(sort_by(.from) | map(.name)) | unique'
    check "$file" "the platform's phases" "[[\"gather\",$wait\"draw\",\"present\"]]" \
        'spans | map(select(.cat == "platform")) | group_by(.args.frame) | map(sort_by(.from) | map(.name)) | unique'
    # shellcheck disable=SC2016 # These variables are jq's.
    check "$file" "spans that half overlap" 0 'spans as $all
        | [$all[] as $a | $all[] | select(.tid == $a.tid and .from > $a.from and .from < $a.to and .to > $a.to)] | length'
    # shellcheck disable=SC2016
    check "$file" "each frame's order" '[true]' 'spans | group_by(.args.frame)[1:] | map(INDEX(.name)
        | .gather.to <= .frame.from and .frame.from == .events.from and .frame.to == .finish.to
        and .frame.to <= .draw.from) | unique'
    check "$file" "the last counts" "[$(stat_of stats.json draw_calls),$(stat_of stats.json sprites)]" \
        '[map(select(.name == "draw calls")), map(select(.name == "sprites"))] | map(last.args.count)'
done

# The pipelined loop sends the next input before it draws, and the lock-step one after.
first='spans | map(select([.name, .args.frame] | . == ["gather", 6] or . == ["draw", 5])) | min_by(.from).name'
check pipelined.json "what comes first" '"gather"' "$first"
check lockstep.json "what comes first" '"draw"' "$first"

# A killed run lacks only the closing bracket, which the format makes optional.
: >killed.json
"$COPRA_BIN/probe" --no-render --loop pipelined --trace killed.json >/dev/null &
for _ in {1..600}; do
    grep -q '"frame": 40}' killed.json && break
    sleep 0.05
done
kill -STOP $!
sleep 0.1
kill -KILL $!
wait $! 2>/dev/null || true
{ head -n 400 killed.json && tail -n 1 killed.json && echo ']'; } >ends.json
rm killed.json
check ends.json "the frames" true 'map(select(.name == "frame")) | length >= 20'

mkdir -p locales
localedef -i de_DE -f UTF-8 locales/de_DE.UTF-8
expect_status 0 env LOCPATH="$PWD/locales" LC_ALL=de_DE.UTF-8 "$COPRA_BIN/probe" --no-render --frames 3 --trace german.json
expect_in output.txt "locale 1,5"
check german.json "the frames" 3 'map(select(.name == "frame")) | length'

expect_status 1 "$COPRA_BIN/probe" --no-render --frames 3 --trace missing/trace.json
expect_in output.txt 'cannot write "missing/trace.json"'
(
    trap '' XFSZ
    ulimit -f 8
    expect_status 1 "$COPRA_BIN/probe" --no-render --frames 30 --trace full.json
)
expect_in output.txt "breaks off early"
