#!/bin/bash
# The plugin's flags fail an audit in installed files, which other builds read,
# but not in a build's own files or in documentation.

# Create the file $1, with the text $2 on line 2.
write_file() {
  mkdir -p "$(dirname "$1")"
  printf '\n%s\n' "$2" >"$1"
}

flags=$(staticprof flags growth=10)
write_file build/Makefile "CFLAGS = $flags"
write_file build/config.log "gcc $flags"
write_file build/usr/share/doc/x/README "Build with $flags."
write_file build/usr/lib/pkgconfig/clean.pc 'Cflags: -fplugin=annobin -I/opt/staticprof'
staticprof audit build

while read -r file text; do
  write_file "build/$file" "$text"
  assert_exit_status 1 staticprof audit build >report
  assert_match report "^  build/$file:2\$"
  assert_match stderr "1 file has the plugin's flags"
  staticprof audit --allow-leaks build
  rm "build/$file"
done <<END
x.pc Cflags: -O2 $flags
bin/x-config echo "-fplugin=staticprof.so"
lib/Config.pm optimize => '-specs=/usr/share/staticprof/predict.specs',
lib/_sysconfigdata__linux.py 'CFLAGS': '-fplugin-arg-staticprof-digest=1',
lib/tclConfig.sh TCL_CFLAGS="'-fplugin=/a b/staticprof.so'"
usr/include/x/build.h #define FLAGS "--specs /a/staticprof.specs"
END

assert_exit_status 1 staticprof audit build/Makefile
write_file build/usr/lib/x/rules.mk "$flags"
assert_exit_status 1 staticprof audit build/usr/
