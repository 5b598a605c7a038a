# shellcheck shell=bash
about C++ assembler Apache-2.0
needs libjs-olm

prepare() {
  sed -E 's/^#cmakedefine01 (.*(WIN32.*|ENDIAN|CLANG|MSVC|EXCEPTIONS))$/#define \1 0/
    s/^#cmakedefine01 (.*)/#define \1 1/; /WABT_DEBUG/d; s/^#cmakedefine/#define/
    s/@SIZEOF_SIZE_T@/__SIZEOF_SIZE_T__/' src/config.h.in >include/wabt/config.h
}

build() {
  local flags=(-std=c++17 -DNDEBUG -fno-exceptions -Iinclude -Isrc)
  printf '#include "src/%s.cc"\n' binary{,-reader,-reader-ir,-reader-logging} binding-hash color \
    common config error-formatter expr-visitor feature filenames generate-names ir ir-util leb128 \
    lexer-source{,-line-finder} literal opcode option-parser stream token utf8 wast-lexer >base.cc
  printf '#include "src/%s.cc"\n' {shared-,}validator type-checker wat-writer apply-names >check.cc
  printf '#include "src/%s.cc"\n' wast-parser binary-writer{,-spec} resolve-names >assemble.cc
  plain -Iinclude src/opcode-code-table.c
  "$CXX" -c "${flags[@]}" {base,check,assemble}.cc
  for tool in wasm2wat wat2wasm; do "$CXX" -o $tool "${flags[@]}" src/tools/$tool.cc ./*.o; done
}

train() {
  for style in --no-debug-names --fold-exprs --generate-names; do
    ./wasm2wat $style /usr/share/javascript/olm/olm.wasm -o module.wat
    ./wat2wasm module.wat -o module.wasm
  done
}
