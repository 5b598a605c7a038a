#!/bin/bash
# `train' under dpkg-buildpackage: the package is built from the profile of its
# tests, that profile is uploaded, and a rebuild from it is identical.

# shellcheck source=testsuite/packaging/support/dpkg.sh
. "$TESTSUITE/packaging/support/dpkg.sh"

cat >project/debian/rules <<'END'
#!/usr/bin/make -f
clean:
	rm -rf debian/tmp debian/files
build:
	$(MAKE) check CFLAGS="$$(dpkg-buildflags --get CFLAGS)"
	$(AFTER_BUILD)
binary: build
	$(MAKE) install DESTDIR=debian/tmp
	mkdir debian/tmp/DEBIAN
	dpkg-gencontrol
	dpkg-deb --root-owner-group -Znone --build debian/tmp ..
END
chmod +x project/debian/rules
printf '%s\n' "rules-file=$hooks/dpkg/hook debian/rules" "hook-changes=$hooks/dpkg/buildinfo" \
  >config/dpkg/buildpackage.conf
name=demo_1_$(dpkg --print-architecture)

# The clean target leaves the program, so only this removes it.  An empty dpkg
# database makes dpkg-genbuildinfo fast.
mkdir database
touch database/status
build_package() {
  rm -f project/demo "$name.deb"
  (cd project && dpkg-buildpackage -d --no-sign --admindir=../database "${@:--Tclean,binary}")
}

DEB_BUILD_OPTIONS=staticprof-train build_package -b
assert_measured "$name.deb"
assert_match "$name.buildinfo" " $name.staticprof.prof\$" \
  '^ DEB_CFLAGS_APPEND="-specs=.*-profile=.* -B/nonexistent/staticprof-[0-9a-f]+/"$'
assert_match "$name.changes" " $name.staticprof.prof\$" "^ $(sha256sum <"$name.buildinfo" | cut -c -64) "
assert_equal "$(echo staticprof-train.*)" 'staticprof-train.*'

# The conventional profile needs no setting.
mv "$name.deb" trained.deb
mv "$name.staticprof.prof" project/staticprof.prof
build_package 2>messages
assert_no_match messages 'first pass'
assert_files_equal trained.deb "$name.deb"
rm project/staticprof.prof

set_control_field train
(cd project && "$hooks/dpkg/hook" true clean &&
  DEB_BUILD_OPTIONS=nocheck "$hooks/dpkg/hook" true build) 2>messages
assert_match messages 'predicted profile: nocheck is set'
rm -r project/debian/.staticprof
(cd project && DEB_HOST_GNU_TYPE=other "$hooks/dpkg/hook" true build) 2>messages
assert_match messages 'predicted profile: this is a cross build'

# Without the hook, a package can train too.  This one's first pass writes to
# the original tree.
rm config/dpkg/buildpackage.conf
sed -i "1a include $hooks/dpkg/staticprof.mk" project/debian/rules
AFTER_BUILD="cp -n demo '$PWD/project'" assert_fails_with 'the audit of debian/tmp failed' build_package
assert_match stderr 'building with the profile of the tests' '^  debian/tmp/usr/bin/demo$'
test ! -e "$name.deb"
