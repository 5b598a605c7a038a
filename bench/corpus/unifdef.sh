# shellcheck shell=bash
about C source-tool BSD-2-Clause

build() {
  make CC="$CC -std=gnu17" unifdef
}

train() {
  for file in "$INPUTS"/code.{c,cpp} unifdef.c; do
    ./unifdef -x2 -k -DUSE_META -U_WIN32 -DHAVE_CONFIG_H -UMAKE_NATIVE "$file"
    ./unifdef -s "$file"
  done
}

run_tests() {
  make CC="$CC -std=gnu17" test
}
