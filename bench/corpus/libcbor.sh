# shellcheck shell=bash
about C parser MIT
needs libcjson-dev

prepare() {
  sed -E -e 's/#cmakedefine01 (\w+)/#define \1 1/' -e 's/[$][{]CBOR_(BUFFER_GROWTH|[A-Z]*_VERSION\w*|VERSION\w*)[}]/2/' \
    -e 's/[$][{]CBOR_MAX_STACK_SIZE[}]/2048/' -e 's/[$][{].*[}]//' \
    src/cbor/configuration.h.in >src/cbor/configuration.h
  echo '#define CBOR_EXPORT' >src/cbor/cbor_export.h
}

build() {
  "$CC" -c -DNDEBUG -Isrc src/{,cbor/,cbor/internal/}*.c
  for tool in cjson2cbor readfile; do gcc -w -o $tool -Isrc examples/$tool.c ./*.o -lcjson -lm; done
}

train() {
  ./cjson2cbor "$INPUTS/records.json" >records.cbor
  ./readfile records.cbor
}
