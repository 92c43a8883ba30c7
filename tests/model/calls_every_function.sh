#!/usr/bin/env bash
# usage: calls_every_function.sh OBJECT:OBJECT...
# Fails if the public headers declare a function that the model test's object files do not call.
set -euo pipefail
export LC_ALL=C
IFS=: read -r -a objects <<<"$1"

# Each declaration is put on one line first.
declared=$(cat "$COPRA_SOURCE"/include/copra/*.h | grep -v '^#' | tr '\n;' ' \n' |
    sed -nE 's/.*COP_[A-Z_]*API [^(]*[ *](cop_[a-z0-9_]+)\(.*/\1/p' | sort -u)
called=$(nm -u "${objects[@]}" | grep -oE 'cop_[a-z0-9_]+$' | sort -u)

missed=$(comm -23 <(echo "$declared") <(echo "$called"))
unread=$(comm -13 <(echo "$declared") <(echo "$called"))
if [[ -n $missed ]]; then
    printf 'These need a line in tests/model/calls:\n%s\n' "$missed"
    exit 1
fi
if [[ -n $unread ]]; then
    printf 'This script found no declaration of these:\n%s\n' "$unread"
    exit 1
fi
echo "All $(wc -l <<<"$declared") functions are called."
