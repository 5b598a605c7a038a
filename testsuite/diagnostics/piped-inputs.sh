#!/bin/bash
# The warnings are plain GCC's even if an input cannot be read twice.
# Variants: c | c++

cp "$TESTSUITE/diagnostics/buffered-warnings.c" unit.c
echo 'enum { LENGTH = 4 };' >header.h
language=c
compile_baseline -dM -E unit.c -o macros
! grep -q __cplusplus macros || language=c++

compile_stdin() { "$@" -x $language -c - -o unit.o < <(cat unit.c); }
compile_device() { "$@" -x $language -c /dev/stdin -o unit.o < <(cat unit.c); }
compile_with_piped_header() { "$@" -include <(cat header.h) -c unit.c; }
compile_with_piped_output() { "$@" -pipe -x $language -c - -o unit.o <unit.c; }

for compile in compile_{stdin,device,with_piped_header,with_piped_output}; do
  $compile compile_with_plugin -Wall -Werror 2>messages
  assert_file_empty messages
  $compile compile_baseline -Wall -DFAULT 2>expected
  $compile compile_with_plugin -Wall -DFAULT 2>actual
  assert_match actual array-bounds
  assert_equal "$(sed 's,/dev/fd/[0-9]*,,' actual)" "$(sed 's,/dev/fd/[0-9]*,,' expected)"
  assert_fails_with Werror=array-bounds "$compile" compile_with_plugin -Werror=array-bounds -DFAULT
done

# GCC would block if it opened a FIFO again to quote a line.
if (($($CC -dumpversion | cut -d. -f1) >= 15)); then
  mkfifo fifo.c
  cat unit.c >fifo.c &
  compile_with_plugin -wrapper timeout,120 -Warray-bounds -Werror -c fifo.c
fi

# A warning from the parser leaves the source open, and partly read.
{
  echo 'void first (void) { int unused; }'
  seq -f '/* %.0f */' 5000
  cat unit.c
} >long.c
compile_baseline -Wall -DFAULT -c long.c 2>expected
compile_with_plugin -Wall -DFAULT -c long.c 2>actual
assert_match actual 'return table'
assert_files_equal expected actual
