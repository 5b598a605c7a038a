#!/bin/bash
# One line in .rpmrc enables staticprof.  A package can opt out or name its
# profile, or train on its %check section.  The flags are removed from the
# packaged files.

# shellcheck source=testsuite/lib/hooks.sh
. "$TESTSUITE/lib/hooks.sh"
require_commands rpmbuild rpm2archive

cat >body <<'END'
Name: demo
Version: 1
Release: 1
Summary: Demo
License: GPL-3.0-or-later
%description
%build
%set_build_flags
make -B -C %{_sourcedir}
%install
make -C %{_sourcedir} install DESTDIR=%{buildroot}
%files
/usr/bin/demo
/usr/lib/pkgconfig/demo.pc
END

# Build the package into ./unpacked, with the line $1 on top and the other
# arguments as options.
build_package() {
  cat - body <<<"$1" >demo.spec
  rm -rf rpmbuild unpacked
  rpmbuild -bb --load "$PWD/usr/lib/rpm/macros.d/macros.staticprof" \
    -D "_sourcedir $PWD/project" -D "_tmppath $PWD" -D '__strip /bin/true' \
    -D 'debug_package %{nil}' "${@:2}" demo.spec || return
  mkdir unpacked
  rpm2archive - <rpmbuild/RPMS/*/demo-1-1.*.rpm | tar -xzC unpacked
}

echo "optflags: $(rpm -E %_target_cpu) -O2 -g %{?staticprof_flags}" >.rpmrc
build_package ''
assert_optimized unpacked
assert_match project/demo.pc gcc.specs
assert_match unpacked/usr/lib/pkgconfig/demo.pc ' -O2 -g -DLAST$'

build_package '%global staticprof no'
assert_not_optimized unpacked
build_package '' --without staticprof
assert_not_optimized unpacked

record_project_profile demo.prof
build_package '%global staticprof profile=%{_sourcedir}/demo.prof'
assert_measured unpacked
assert_fails_with "it's-missing" build_package "%global staticprof profile=it's-missing"

# These sections have no clean step.  %check needs a macro of the command line.
mv body body-in-sources
sed -e 's/ -B//; s/ -C %{_sourcedir}//' -e '/^%build/i %prep\n%setup -cT\ncp %{_sourcedir}/*.c %{_sourcedir}/Makefile .\n%{?prepare}' \
  -e '/^%files/i %if %{with tests}\n%check\nmake check\n%endif' body-in-sources >body
build_package '%bcond_with tests' --with staticprof_train --with tests
assert_measured unpacked
mv unpacked trained
cp rpmbuild/RPMS/demo-1-1.*.staticprof.prof kept.prof
build_package '%global prepare cp %{getenv:HOME}/kept.prof staticprof.prof' \
  --with staticprof_train 2>messages
assert_match messages 'staticprof.prof, without training'
assert_files_equal {trained,unpacked}/usr/bin/demo
build_package '%global staticprof train' 2>messages
assert_match messages 'predicted profile: the spec file has no %check'
assert_optimized unpacked
build_package '%bcond_without tests' --with staticprof_train --nocheck 2>messages
assert_match messages 'predicted profile: --nocheck is set'
mv body-in-sources body

simulate_gcc_update
build_package '' 2>messages
assert_match_count 1 messages 'another configuration'
assert_not_optimized unpacked
