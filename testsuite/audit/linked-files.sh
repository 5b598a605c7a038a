#!/bin/bash
# Build notes survive archiving and linking, and a unit is counted once however
# many files contain it.
# Variants: -fident | -fident -fuse-ld=gold -g

# shellcheck source=testsuite/audit/support/units.sh
. "$TESTSUITE/audit/support/units.sh"

mkdir 'a build'
mv ./*.c 'a build'
cd 'a build' || exit
compile_with_plugin -fPIC -ffunction-sections -c main.c lib.c
ar rc lib.a lib.o
ld -r main.o lib.o -o relocatable.o
compile_baseline -shared lib.o -o lib.so
compile_baseline -Wl,--gc-sections main.o lib.a -o gc-sections
compile_baseline -s relocatable.o -o stripped
for file in lib.a lib.so; do
  assert_equal "$(get_audit_counts $file)" predicted:3
done
for file in relocatable.o gc-sections stripped ..; do
  assert_equal "$(get_audit_counts $file)" predicted:4
done

# The linker merges equal comments, but two units named main.c remain distinct.
mkdir other
echo 'int another (void) { return 1; }' >other/main.c
compile_with_plugin other/main.c main.c lib.c -o same-file-names
assert_equal "$(get_audit_counts same-file-names)" predicted:5
