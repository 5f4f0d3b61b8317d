#!/usr/bin/env bash
# Fetches the sources from a git URL and builds them, unoptimised to be quick.
# Arguments: SOURCE BUILD library|programs
. "$(dirname "$0")/common.sh"

# The sources as they are now, committed or not.
unset "${!GIT_@}"
git init --quiet --initial-branch=main origin
git -C origin --work-tree="$source" add CMakeLists.txt cmake include src apps packaging
git -C origin -c user.name=test -c user.email=test@example.invalid -c commit.gpgsign=false commit --quiet -m Snapshot

try_example "$source/examples" -DQUEENS_GIT_URL="file://$scratch/origin"
programs=example/build/_deps/queens-build/bin
[[ ! -e $programs/queens ]] || fail "a project that wants the library has to build the programs too"
[[ $3 == programs ]] || exit 0

cmake example/build -DQUEENS_APPS=ON -DQUEENS_MPI=OFF -DQUEENS_DESKTOP="$(has_desktop && echo ON || echo OFF)"
cmake --build example/build --parallel "$(getconf _NPROCESSORS_ONLN)"
[[ ! -e $programs/queens-mpi ]] || fail "QUEENS_MPI=OFF built queens-mpi"
try_programs "$scratch/$programs"
