#!/bin/bash
# The build notes of a stripped file are read from its debug file, which is found
# by debug link or by build ID, also in another package.
# Variants: -fident -g

# shellcheck source=testsuite/audit/support/units.sh
. "$TESTSUITE/audit/support/units.sh"

# Build program $1 with the other arguments, and move its comments to file $2.
build_with_debug_file() {
  compile_with_plugin "${@:3}" main.c lib.c -o "$1"
  mkdir -p "$(dirname "$2")"
  objcopy --only-keep-debug "$1" "$2"
  strip --remove-section=.comment --remove-section=.note "$1"
}

build_with_debug_file linked linked.debug -Wl,--build-id=none
objcopy --add-gnu-debuglink=linked.debug linked
assert_equal "$(get_audit_counts linked)" predicted:4

# A debug file with the wrong CRC is ignored.
echo >>linked.debug
assert_exit_status 1 staticprof audit --min-weighted 1 linked >report
assert_match report '^Functions +0$' 'stripped with no debug file' '^  linked$'

mkdir -p main/usr/bin
build_with_debug_file main/usr/bin/x debug/usr/lib/debug/.build-id/12/345678.debug \
  -Wl,--build-id=0x12345678
assert_equal "$(get_audit_counts --debug-dir debug/usr/lib/debug main)" predicted:4
staticprof audit main debug >report
assert_match report '^Functions +4$'
assert_no_match report stripped

command -v dpkg-deb >/dev/null || skip_test 'dpkg-deb is missing'
mkdir 'the packages' temporary
for name in main debug; do
  mkdir -m 755 $name/DEBIAN
  printf '%s\n' "Package: $name" 'Version: 1' 'Architecture: all' \
    'Maintainer: -' 'Description: -' >$name/DEBIAN/control
  dpkg-deb -Zgzip --build $name "the packages/$name.deb"
done
staticprof audit 'the packages/main.deb' | assert_match - '^  the packages/main.deb\(/usr/bin/x\)$'
assert_equal "$(TMPDIR=$PWD/temporary get_audit_counts 'the packages')" predicted:4
rmdir temporary
