#!/bin/bash
# The makepkg option `staticprof' enables it.  A package can opt out or name its
# profile, or train on check().  The flags are removed from the packaged files.

# shellcheck source=testsuite/lib/hooks.sh
. "$TESTSUITE/lib/hooks.sh"
require_commands makepkg bsdtar fakeroot

# makepkg refuses to run as root.
as_user=()
if [ "$(id -u)" = 0 ]; then
  as_user=(unshare --map-user=1000 --map-group=1000 env FAKEROOTDONTTRYCHOWN=1)
  "${as_user[@]}" true || skip_test 'cannot switch to an unprivileged user'
fi

# Copy makepkg's library, except for any system-wide copy of the hook under test.
tar -cC /usr/share/makepkg --exclude staticprof.sh . | tar -xC usr/share/makepkg
cat >makepkg.conf <<END
CARCH=$(uname -m) CFLAGS=-O2 PKGEXT=.pkg.tar SRCEXT=.src.tar
OPTIONS=(staticprof)
END

# Build the package into ./unpacked, with the lines $1 added.
build_package() {
  cat >PKGBUILD <<END
pkgname=demo pkgver=1 pkgrel=1 arch=($(uname -m))
prepare() { cp ../project/* .; }
build() { make; }
package() { make install DESTDIR="\$pkgdir"; }
$1
END
  rm -rf src unpacked && mkdir unpacked
  LIBRARY=$PWD/usr/share/makepkg MAKEPKG_LIBRARY=$PWD/usr/share/makepkg PACMAN=true \
    "${as_user[@]}" makepkg --config makepkg.conf --force --nodeps
  tar -xf demo-1-1-*.pkg.tar -C unpacked usr
}

record_project_profile demo.prof
build_package '_staticprof=(profile=demo.prof)'
assert_measured unpacked
assert_match src/demo.pc gcc.specs
assert_match unpacked/usr/lib/pkgconfig/demo.pc ' -O2 -DLAST$'

build_package 'options=(!staticprof)'
assert_not_optimized unpacked

# The first pass leaves no file behind, even through an absolute path.
# shellcheck disable=SC2016 # makepkg expands these.
build_package 'options=(staticprof-train)
prepare() { cp ../project/* . && echo "$srcdir" >path; }
check() { make -C "$(<path)" check && echo check >>"$(<path)/runs"; }'
assert_measured unpacked
assert_match_count 1 src/runs '^check$'
staticprof show demo-1-1-*.staticprof.prof | assert_match - sum_of_digits
