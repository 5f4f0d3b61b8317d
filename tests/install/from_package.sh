#!/usr/bin/env bash
# Packs the build, unpacks it somewhere else, and uses the programs and find_package(queens) from there.
. "$(dirname "$0")/common.sh"

cpack --config "$build/CPackConfig.cmake" -B packages
mkdir tarball
tar -xzf packages/*.tar.gz -C tarball --strip-components=1
prefix=$scratch/tarball
expect 92 "$prefix/bin/queens" count
manual=share/man/man1/queens.1

if command -v dpkg-shlibdeps; then
  [[ $(dpkg-deb --field packages/*.deb Depends) == *libsqlite3* ]] || fail "the .deb does not name its libraries"
  dpkg-deb --extract packages/*.deb deb
  prefix=$scratch/deb/usr
  [[ -f $prefix/share/queens/queens.apparmor ]] || fail "the .deb lacks its AppArmor profile"
  manual+=.gz
  for library in CaDiCaL CLI11 fmt Highway nlohmann-json utfcpp; do
    for folder in tarball deb/usr; do
      grep -qi copyright "$folder/share/doc/queens/notices/$library.txt" || fail "$folder has no notice of $library"
    done
  done
  if command -v lintian; then lintian --fail-on error packages/*.deb || fail "lintian finds errors in the .deb"; fi
fi

wanted=("$manual" share/bash-completion/completions/queens share/doc/queens/README.md)
if has_desktop; then wanted+=(share/applications/queens.desktop share/icons/hicolor/scalable/apps/queens.svg); fi
for file in "${wanted[@]}"; do
  [[ -s $prefix/$file ]] || fail "the package has no $file"
done
if grep -rF -e "$source" -e "$build" --include='*.cmake' "$prefix"; then fail "the package refers to the checkout"; fi

try_programs "$prefix/bin"
try_example "$prefix/share/doc/queens/examples" -DCMAKE_PREFIX_PATH="$prefix"
