#!/bin/bash
# With the hook's flags, a compiler without the plugin generates its usual code
# and no warning.  Objects built with and without the plugin link together.

# shellcheck source=testsuite/lib/hooks.sh
. "$TESTSUITE/lib/hooks.sh"

record_project_profile demo.prof
read -ra flags < <("$hooks/hook-flags" profile=project/demo.prof)
cd project || exit

# Compile digits.c to the assembly file $1 with the command in the other
# arguments, and check that it prints no message.
compile_silently() {
  "${@:2}" -O2 -Wall -Werror -S digits.c -o "$1" 2>messages
  assert_file_empty messages
}

compile_silently baseline.s gcc
compile_silently optimized.s gcc "${flags[@]}"
assert_files_differ baseline.s optimized.s
gcc -c baseline.s optimized.s
nm -g baseline.o | cut -c 18- >baseline.names
nm -g optimized.o | cut -c 18- >optimized.names
assert_files_equal baseline.names optimized.names
gcc -O2 main.c optimized.o -o first
gcc -O2 "${flags[@]}" main.c baseline.o -o second
assert_equal "$(./first) $(./second)" '999 999'

# A user's own arguments follow the plugin, and may load it a second time.
compile_silently off.s gcc "${flags[@]}" -fplugin-arg-staticprof-disable
compile_silently again.s gcc -fplugin=staticprof "${flags[@]}"
assert_files_equal optimized.s again.s

# A package may filter out some of the flags.
compile_silently filtered.s gcc "${flags[1]}" "${flags[-1]}"
assert_files_equal baseline.s filtered.s
compile_silently without-specs.s gcc "${flags[@]:1}"
assert_files_equal optimized.s without-specs.s

simulate_gcc_update
compile_silently updated.s gcc "${flags[@]}"
assert_files_equal baseline.s updated.s
rm "$installed_plugin"
compile_silently removed.s gcc "${flags[@]}"
[ -e "$(gcc -print-file-name=plugin/staticprof.so)" ] || assert_files_equal baseline.s removed.s

if command -v clang >/dev/null; then
  compile_silently clang.s clang "${flags[@]}"
  clang -Werror "${flags[@]}" main.c clang.s -o by-clang
  assert_equal "$(CC=clang "$hooks/hook-flags" 2>messages)." .
fi
