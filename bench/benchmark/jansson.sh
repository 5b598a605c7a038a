# shellcheck shell=bash disable=SC2034,SC2154
# Jansson: parse, copy, compare and print JSON.
needs='cmake make' cost=1

prepare() { cmake -B configured -DJANSSON_BUILD_DOCS=OFF .; }
inputs() { records json 400 >records.json; }

build() {
  compile_library jansson -DHAVE_CONFIG_H -Isrc/configured/{include,private_include} \
    -Isrc/src src/src/*.c -lm -Wl,-Bsymbolic-functions \
    "$(export_symbols 'json_*' 'jansson_*')"
  compile -Isrc/configured/include -Isrc/src here/jansson.c
}

train() { ./program in/records.json 30 indent; }
run() { ./program in/records.json 125 sort; }

build_tests() {
  mkdir -p bin suites/api
  for source in package/test/{bin,suites/api}/*.c; do
    name=${source#package/test/}
    compile_test "${name%.c}" -DHAVE_CONFIG_H -Isrc/src \
      -Isrc/configured/{include,private_include} "$source"
  done
}

run_tests() {
  ln -s tests/{bin,suites} .
  for suite in package/test/suites/*/; do
    run_test env top_srcdir=package package/test/run-suites "$(basename "$suite")"
  done
}
