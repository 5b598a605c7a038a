#!/bin/bash
# One line in buildpackage.conf enables staticprof.  A package can opt out or name
# its profile, and the flags are removed from the packaged files.

# shellcheck source=testsuite/packaging/support/dpkg.sh
. "$TESTSUITE/packaging/support/dpkg.sh"

cat >project/debian/rules <<'END'
#!/usr/bin/make -f
DEB_CFLAGS_MAINT_APPEND = -Werror
DPKG_EXPORT_BUILDFLAGS = 1
include /usr/share/dpkg/buildflags.mk
clean:
	rm -rf demo debian/tmp
binary:
	$(MAKE) install DESTDIR=debian/tmp
	mkdir debian/tmp/DEBIAN
	cd debian/tmp && md5sum usr/bin/* usr/lib/*/* >DEBIAN/md5sums
	dpkg-gencontrol
	dpkg-deb --root-owner-group -Znone --build debian/tmp ../demo.deb
END
chmod +x project/debian/rules

build_package() {
  rm -f demo.deb
  (cd project && dpkg-buildpackage -d -T clean,binary)
}

echo "rules-file=$hooks/dpkg/hook debian/rules" >config/dpkg/buildpackage.conf
DEB_CFLAGS_APPEND=-DBUILDER build_package
assert_optimized demo.deb
assert_match project/demo.pc 'DBUILDER -specs=.*staticprof'
dpkg-deb -R demo.deb unpacked
assert_match unpacked/usr/lib/pkgconfig/demo.pc ' -DBUILDER -Werror -DLAST$'
(cd unpacked && md5sum -c DEBIAN/md5sums)

for option in noopt nostaticprof; do
  DEB_BUILD_OPTIONS="parallel=1 $option" build_package
  assert_no_match project/demo.pc gcc.specs
  assert_not_optimized demo.deb
done
set_control_field no
build_package
assert_not_optimized demo.deb

record_project_profile debian/demo.prof
set_control_field profile=debian/demo.prof
build_package
assert_measured demo.deb
set_control_field profile=debian/missing.prof
assert_fails_with missing.prof build_package

# A package can opt in without the hook.
set_control_field ''
rm config/dpkg/buildpackage.conf
sed -i "2a include $hooks/dpkg/staticprof.mk" project/debian/rules
build_package
assert_optimized demo.deb
assert_match project/demo.pc '-Werror -specs='

simulate_gcc_update
build_package 2>messages
assert_match messages 'another configuration'
assert_not_optimized demo.deb
