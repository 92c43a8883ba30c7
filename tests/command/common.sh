# What the tests of the copra command share. Each starts with a fresh copy of the fixtures in ./clean.
# shellcheck shell=bash
# shellcheck source=tests/support/common.sh
source "$COPRA_SOURCE/tests/support/common.sh"

copra=$COPRA_BIN/copra
rm -rf clean
cp -r "$COPRA_SOURCE/tests/command/files" clean

# size_of PNG: as WIDTHxHEIGHT, from its header.
size_of() {
    od -An -tu1 -j16 -N8 "$1" | awk '{print $3 * 256 + $4 "x" $7 * 256 + $8}'
}

# expect_info FILE QUERY EXPECTED
expect_info() {
    expect_status 0 "$copra" info "$1"
    expect_equal "$2 of $1" "$(jq -c "$2" output.txt)" "$3"
}

# expect_refusal STATUS TEXT ARGUMENTS...: one line on stderr, and nothing on stdout.
expect_refusal() {
    local expected=$1 text=$2 status=0
    shift 2
    "$copra" "$@" >printed.txt 2>output.txt || status=$?
    expect_equal "the status of copra $*" "$status" "$expected"
    expect_in output.txt "$text"
    expect_equal "the lines of the message of copra $*" "$(wc -l <output.txt)" 1
    [[ ! -s printed.txt ]] || fail "copra $* printed $(cat printed.txt)"
}
