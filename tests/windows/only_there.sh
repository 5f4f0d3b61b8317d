#!/usr/bin/env bash
# What differs in the program for Windows. Arguments: a command that starts it, and the program for Linux.
windows=$1 linux=$2
# shellcheck source=../install/common.sh
. "$(dirname "$0")/../install/common.sh"

# Arguments: the status, some words of the message, then the command.
refused() {
  local status=0
  "${@:3}" 2>message || status=$?
  if [[ $status != "$1" ]] || ! grep -qF -- "$2" message; then fail "${*:3}: status $status, $(<message)"; fi
}

refused 3 "debug is left out" "$windows" debug solver.py --size 8
refused 3 "mark is left out" "$windows" mark class --expect all

name='naïve 皇后'
expect 14200 "$windows" count 12 --save "$name.db"
"$linux" runs audit "$name.db" --all
iconv -t UTF-16 <<<'1 3 0 2' >"$name.txt"
expect "a solution for 4 queens" "$windows" check "$name.txt"
expect "a solution for 4 queens" "$windows" check - <"$name.txt"

# A table of its own is replaced, and one that has been edited is kept.
for _ in 1 2; do "$windows" runs report "$name.db" --table "$name.csv" >/dev/null; done
echo edited >>"$name.csv"
refused 2 --force "$windows" runs report "$name.db" --table "$name.csv"

# A second count is turned away, until the first is killed.
"$windows" count 24 --threads 1 --save 24.db &
first=$!
trap 'kill "$first" 2>/dev/null || true; rm -rf "$scratch"' EXIT
for _ in {1..100}; do
  if "$windows" runs status 24.db --json 2>/dev/null | grep -q '"writing":true'; then break; fi
  sleep 0.2
done
refused 3 "in use by another process" "$windows" count 24 --save 24.db --time-limit 1
kill -KILL "$first"
wait "$first" || true
refused 3 "The same command resumes" "$windows" count 24 --save 24.db --time-limit 1
echo "only_there: passed"
