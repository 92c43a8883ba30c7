#!/usr/bin/env bash
# Runs a program for another system, and ends its lines as a script expects. CMake fills in the names.
set -o pipefail
{ @emulator@ "@program@" "$@" 2>&1 >&3 3>&- | tr -d '\r' >&2; } 3>&1 | tr -d '\r'
