#!/bin/bash
# A build note adds no symbol, section or path.  So it works with linker scripts
# that forbid orphan sections and collect all notes, such as the Linux kernel's.
# Variants: -fident -fcompare-debug | -fident -flto -ffat-lto-objects

# Print the symbols and section names of the object $1.
list_contents() {
  nm -a "$1"
  objdump -h "$1" | awk '$1 ~ /^[0-9]+$/ && !/lto/ { print $2 }' | sort
}

mkdir -p first 'second directory'
echo 'int start (int x) { return x + 1; }' | tee first/x.c >'second directory/x.c'
options=(-frandom-seed=1 -fno-asynchronous-unwind-tables -c)
compile_baseline "${options[@]}" first/x.c -o baseline.o
compile_with_plugin "${options[@]}" first/x.c -o first.o
compile_with_plugin "${options[@]}" "$PWD/second directory/x.c" -o second.o
list_contents baseline.o >baseline.contents
list_contents first.o >first.contents
assert_files_equal baseline.contents first.contents
readelf -p .comment first.o >first.comments
readelf -p .comment second.o >second.comments
assert_match_count 1 first.comments 'staticprof: unit=[0-9a-f]+ [a-z0-9= ]+$'
assert_files_equal first.comments second.comments

cat >image.ld <<'END'
SECTIONS {
  .text : { *(.text*) *(.data) *(.bss) *(.got*) *(.igot*) *(.iplt) *(.rel*) }
  /DISCARD/ : { *(.note.GNU-stack) *(.gnu.lto_*) }
  .notes : { *(.note.*) LONG (0) }
  .comment 0 : { *(.comment) }
}
END
for name in baseline first; do
  ld -T image.ld --orphan-handling=error $name.o -o $name.elf
  objcopy -O binary $name.elf $name.image
done
assert_files_equal baseline.image first.image
