# shellcheck shell=bash
# Each check of `make packages' finds its fault, and builds are cached.  Mocks
# replace the build, the audit, nm and hardening-check.

[ -x /usr/bin/python3 ] || skip_test 'Python is missing'
command -v dpkg-architecture >/dev/null || skip_test 'dpkg-dev is missing'
[[ $($CC -print-file-name=plugin/staticprof.so) != /* ]] ||
  skip_test 'the plugin is installed'

mkdir -p prefix/{bin,share/staticprof} cache/source/ed/debian
echo 'ed (1.0-1) unstable; urgency=low' >cache/source/ed/debian/changelog
seq 7 >cache/source/ed/main.c
export STATICPROF_CACHE=$PWD/cache STATICPROF_PREFIX=$PWD/prefix \
  PATH=$PWD/prefix/bin:$PATH

# Write the script prefix/$1 from the standard input.
write_mock() {
  { echo '#!/bin/bash -e' && cat; } >"prefix/$1"
  chmod +x "prefix/$1"
}

write_mock bin/dpkg-checkbuilddeps <<<true
write_mock bin/hardening-check <<'END'
tail -n +2 "$1"
END
write_mock bin/nm <<'END'
grep -a exported "$3"
END
write_mock share/staticprof/hook-flags <<'END'
echo "-flags $FAULTS"
END
write_mock bin/staticprof <<'END'
echo '{"functions":{"total":50,"measured":9,"matched":1,"predicted":39}}'
END

# This runs dpkg-buildpackage.  $FAULTS applies only to a build with the hook.
write_mock bin/unshare <<'END'
[[ $* = *staticprof-train*/dpkg/hook* ]] || FAULTS=none
has_fault() { [[ " $FAULTS " = *" $1 "* ]]; }
echo 'a.c:3:1: warning: in the first pass' && echo 'tests completed successfully'
[ "$FAULTS" = none ] || echo 'staticprof: building with a profile, without training'
echo "a.c:${#FAULTS}:1: warning: old"
echo "configure: warning: $FAULTS"
! has_fault warnings || echo 'a.c:2:1: warning: old'
has_fault tests || echo 'tests completed successfully'
has_fault buildinfo || echo /gcc.specs >../ed_1_all.buildinfo
has_fault training || tee ../ed_1_all.{changes,staticprof.prof} <<<ed_1_all.staticprof.prof
mkdir -p package/DEBIAN
chmod 0755 package/DEBIAN
chmod g-s package/DEBIAN
printf '%s\n' 'Package: ed' 'Version: 1' 'Architecture: all' >package/DEBIAN/control
printf '\177ELF\n PIE: yes\n' >package/lib.so
has_fault hardening || echo ' Stack protected: yes' >>package/lib.so
has_fault symbols || echo exported >>package/lib.so
! has_fault reproducible || echo "$*" >package/command
SOURCE_DATE_EPOCH=1 dpkg-deb -Znone --build package ../ed_1_all.deb
! has_fault build
END

driver=$TESTSUITE/../evidence/packages
FAULTS=nothing "$driver" --reproduce --save train.tsv ed >report
assert_match report '^\| ed \| C \| 7 \| 50 \| 20% \|[0-9. ]*\| \| none \|$'
"$TESTSUITE/../evidence/tables" --directory . train >table
assert_match table '^\| All 1 \| \| 7 \| 50 \| 20% \|' '^1 of these 1 packages pass'

for faults in build training 'buildinfo hardening reproducible symbols tests warnings'; do
  FAULTS=$faults assert_fails_with 'the check failed' "$driver" --reproduce ed >report
  assert_match report "^\| All 1 \|.* \| $faults \|$"
  assert_no_match stderr 'Building ed, plain'
done
