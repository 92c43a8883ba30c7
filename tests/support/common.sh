# What the tests of whole programs share. CTest sets COPRA_BIN, COPRA_BUILD and COPRA_SOURCE, and runs each in a
# folder of its own.
# shellcheck shell=bash
set -Eeuo pipefail
trap 'echo "FAILED: line $LINENO: $BASH_COMMAND" >&2' ERR

fail() {
    echo "FAILED: $*" >&2
    exit 1
}

# expect_equal WHAT ACTUAL EXPECTED
expect_equal() {
    [[ $2 == "$3" ]] || fail "$1 is \"$2\", and not \"$3\""
}

# expect_in FILE TEXT
expect_in() {
    grep -qF -- "$2" "$1" || fail "\"$2\" is not in: $(cat "$1")"
}

# expect_status STATUS COMMAND...: its output goes to output.txt.
expect_status() {
    local expected=$1 status=0
    shift
    "$@" >output.txt 2>&1 || status=$?
    [[ $status == "$expected" ]] || fail "$* gave status $status, and not $expected: $(cat output.txt)"
}

# stat_of FILE KEY: a value from a --stats-json file.
stat_of() {
    local value
    value=$(sed -n "s/^ *\"$2\": \"\{0,1\}\([0-9a-f]*\).*/\1/p" "$1")
    [[ -n $value ]] || fail "$1 has no $2"
    echo "$value"
}
