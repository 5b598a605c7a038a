#!/bin/bash
# The plugin's undefined symbols are weak, so the linker does not report a
# missing one.  Each of GCC's compilers must define all those that no library
# defines, except the front-end symbols that the plugin tests before use.

nm -D --undefined-only "$STATICPROF_PLUGIN" |
  awk '$2 !~ /@|^_ITM_|^__cxa_pure_virtual$|^__gmon_start__$|^json_|^__gmp|gfc_cpp/ { print $2 }' | sort >imports
assert_match imports register_callback
for name in cc1 cc1plus lto1 f951; do
  program=$($CC -print-prog-name=$name)
  [[ -f $program || $name != f951 ]] || continue
  nm -D --defined-only "$program" | cut -d' ' -f3 |
    sort | comm -23 imports - | c++filt >missing
  [[ $name = cc1* ]] || sed -i '/^parse_in$/d' missing
  assert_file_empty missing
done

# The plugin depends only on system libraries, Jansson and GMP.
readelf -d "$STATICPROF_PLUGIN" | grep NEEDED >needed
assert_match needed libjansson
grep -vE '\[(lib(c|m|dl|gcc_s|gmp|jansson)\.so|ld-linux)' needed >others || true
assert_file_empty others
