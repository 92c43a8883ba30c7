#!/usr/bin/env bash
# Stands in for Microsoft's tool that merges manifests. LLVM's wants an option before each file, and does not give the
# status that tells CMake to link again with the result.
set -euo pipefail
arguments=()
for argument in "$@"; do
    case $argument in
    /out:*) arguments+=("$argument") ;;
    *.manifest) arguments+=(/manifest "$argument") ;;
    esac
done
llvm-mt "${arguments[@]}"
exit 187
