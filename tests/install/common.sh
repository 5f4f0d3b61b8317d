# shellcheck shell=bash
# What a user does first, with a copy of queens that came from somewhere else. Arguments: SOURCE BUILD
set -euo pipefail

export source=$1 build=$2
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cd "$scratch"

fail() {
  echo "FAILED: $*" >&2
  exit 1
}

expect() {
  local wanted=$1 got
  shift
  got=$("$@")
  [[ $got == "$wanted" ]] || fail "$* printed '$got', not '$wanted'"
}

has_desktop() { [[ -x $build/bin/queens-desktop ]]; }

# Arguments: the folder of the example's sources, then options for CMake.
try_example() {
  cp -R "$1" example
  shift
  cmake -S example -B example/build "$@"
  cmake --build example/build --parallel "$(getconf _NPROCESSORS_ONLN)"
  expect $'solved: 4 0 7 3 1 6 2 5\n12 queens: 14200\n28 queens: cancelled' example/build/tour
}

# Argument: the folder of the programs.
try_programs() {
  expect "0 4 7 5 2 6 1 3" "$1/queens" solve --format list
  expect 14200 "$1/queens" count 12 --save 12.db
  has_desktop || return 0
  if ! command -v xvfb-run || ! command -v xwininfo; then
    echo "The app is not tried: that needs xvfb-run and xwininfo."
    return 0
  fi
  # shellcheck disable=SC2016  # The inner shell expands these.
  QT_QPA_PLATFORM=xcb HOME=$scratch xvfb-run --auto-servernum bash -c '
    "$1" watch 6 &
    trap "kill $!" EXIT
    for _ in {1..300}; do
      if xwininfo -root -tree | grep -E "\(\"queens-desktop\".* [0-9]{3,}x[0-9]{3,}"; then exit; fi
      sleep 0.1
    done
    exit 1' bash "$1/queens" || fail "queens watch opened no window"
}
