#!/usr/bin/env bash
# The describer's own tests. Only those who change the API need its tools.
set -euo pipefail
if ! command -v clang >/dev/null || ! python3 -c 'from typing import NotRequired' 2>/dev/null; then
    echo "skipped: it needs clang and Python 3.11"
    exit 77
fi
PYTHONPATH=$COPRA_SOURCE/scripts exec python3 -B "$COPRA_SOURCE/tests/api/test_describe.py"
