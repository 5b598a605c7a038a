#!/bin/bash
# An LTO link gives every warning.  -Werror promotes it, unless it is in code
# that only the plugin has inlined.

cp "$TESTSUITE/diagnostics/buffered-warnings.c" unit.c
cat >get.c <<'END'
int get_element (int *array, int index) { return array[index]; }
END
cat >use.c <<'END'
int get_element (int *array, int index), pair[2];
int read_out_of_bounds (void) { return get_element (pair, 6); }
END
link=(-Wall -Warray-bounds -flto -shared -fPIC -fno-semantic-interposition)

for partition in balanced none; do
  flags=("${link[@]}" -flto-partition="$partition")
  compile_baseline "${flags[@]}" -Werror unit.c -o library.so
  compile_with_plugin "${flags[@]}" -Werror unit.c -o library.so 2>messages
  assert_match messages 'warning: array subscript 5'

  assert_fails_with 'error: array subscript 6' \
    compile_with_plugin "${flags[@]}" -Werror=array-bounds get.c use.c -o library.so
done

compile_with_plugin "${link[@]}" get.c use.c -o library.so 2>messages
assert_match_count 1 messages 'warning: array subscript 6'

# In one link, the warning stays a warning and the error stays an error.
assert_fails_with 'error: array subscript 6' \
  compile_with_plugin "${link[@]}" -Werror unit.c get.c use.c -o library.so
assert_match stderr 'warning: array subscript 5'

# An allocator that only the plugin inlines exposes an undersized object to its
# caller.
{
  echo 'void log_value (int), *malloc (__SIZE_TYPE__); void *allocate (int size) {'
  seq -f 'log_value (%.0f);' 8
  echo 'return malloc (size); }'
  echo 'struct header { int length, data[100]; }; void use (struct header *);'
  echo 'void create (int n) { for (int i = 0; i < n; i++) {'
  echo 'struct header *h = allocate (16); h->length = 3; use (h); } }'
} >allocator.c
compile_baseline "${link[@]}" -Werror allocator.c -o library.so
compile_with_plugin "${link[@]}" -Werror allocator.c -o library.so 2>messages
[ "$($CC -dumpversion)" = 11 ] || assert_match messages 'warning: .*partly outside'
