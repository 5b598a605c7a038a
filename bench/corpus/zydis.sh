# shellcheck shell=bash
about C assembler MIT
needs libzycore-dev

build() {
  mapfile -t sources < <(except 'Encoder.*' src/*.c)
  "$CC" -o disassemble -DZYDIS_STATIC_BUILD -DNDEBUG -Iinclude -Isrc "${sources[@]}" \
    tools/ZydisDisasm.c -lZycore
}

train() {
  objcopy -O binary -j .text /bin/bash code
  ./disassemble -64 code
}
