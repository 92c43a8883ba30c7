#!/usr/bin/env bash
# Every real file that the corpus lists loads, as the kind that it is, and gives valid JSON.
# shellcheck source=tests/command/common.sh
source "$(dirname "$0")/common.sh"

if [[ ! -e $COPRA_CORPUS/INDEX.tsv ]]; then
    echo "Skipped: there is no corpus in $COPRA_CORPUS"
    exit 77
fi

: >all.json
: >expected.txt
while IFS=$'\t' read -r kind path _; do
    case $kind in
        art | png) kind=image ;;
        ttf) kind=font ;;
        particle) kind=emitter ;;
    esac
    "$copra" info "$COPRA_CORPUS/$path" >>all.json || fail "$path does not load"
    echo "$kind" >>expected.txt
done < <(tail -n +2 "$COPRA_CORPUS/INDEX.tsv")
[[ -s expected.txt ]] || fail "the index is empty"
jq -r .kind all.json | diff - expected.txt
