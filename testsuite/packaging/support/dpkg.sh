# shellcheck shell=bash
# Make the project a Debian source package, except for debian/rules.

# shellcheck source=testsuite/lib/hooks.sh
. "$TESTSUITE/lib/hooks.sh"
require_commands dpkg-buildpackage

mkdir -p project/debian config/dpkg
cat >project/debian/control <<END
Source: demo
Maintainer: Demo <demo@demo.invalid>
Rules-Requires-Root: no

Package: demo
Architecture: any
Description: demo
END
printf '%s\n' 'demo (1) unstable; urgency=low' '' '  * Demo.' '' \
  ' -- Demo <demo@demo.invalid>  Mon, 01 Jan 2024 00:00:00 +0000' >project/debian/changelog

# Set X-Staticprof to $1.
set_control_field() {
  sed -i "/^X-Staticprof/d; 1a X-Staticprof: $1" project/debian/control
}
