#!/bin/sh
# The command that `npm install -g` links. It gives way to the executable, so no Node process stays behind.
root=$(dirname "$(readlink -f "$0")")/../..
executable=$root/dist/inboxmoat
# Exit code 1 would mean that `check` had found a threat.
[ -x "$executable" ] || executable=$(node "$root/src/tooling/install.mjs" locate </dev/null) || exit 2
exec "$executable" "$@"
