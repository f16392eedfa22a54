#!/usr/bin/env bash
# Rewrites the lock files from pyproject.toml with uv. Pass --upgrade to move to the newest versions.
set -euo pipefail
cd "$(dirname "$0")/.."

lock() {
    uv pip compile pyproject.toml --quiet --universal --python-version 3.11 --no-annotate \
        --custom-compile-command packaging/lock.sh --output-file "packaging/requirements-$1.txt" "${@:2}"
}

lock app --group backend "$@"
lock test --extra test -c packaging/requirements-app.txt "$@"
lock lint --extra lint -c packaging/requirements-test.txt -c packaging/requirements-app.txt "$@"
lock voice --extra voice -c packaging/requirements-test.txt -c packaging/requirements-app.txt "$@"
lock bundle --group bundle -c packaging/requirements-app.txt "$@"
