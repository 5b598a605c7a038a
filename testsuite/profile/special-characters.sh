#!/bin/bash
# Special characters in paths and lists are preserved: in a compilation, at an
# LTO link, in a dependency file, and in the output of `staticprof flags'.

echo 'int main (int argc, char **argv) { return argc > 5 && *argv; }' >x.c
record_profile x.prof x.c

for directory in 'os=linux,cc==gcc' 'at 12:30' "it's \$5 #1; \"50%41\"|[a]"; do
  mkdir "$directory"
  cp x.prof "$fixtures/sure.json" "$directory"
  compile_with_plugin +strict "+profile=$directory/x.prof" \
    "+emit=$directory/emitted" \
    "+graphs=$directory/graphs" -flto -MD -c x.c
  assert_match "$directory"/emitted/*.prof '"source":"measured"'
  assert_match "$directory"/graphs/*.graphs '"name":"main"'
  compile_with_plugin -flto "+model=$directory/sure.json" x.o -o program

  printf 'include x.d\nx.o: ; touch $@\n' >Makefile
  MAKEFLAGS='' "$MAKE" -q x.o
  touch -d tomorrow "$directory/x.prof"
  MAKEFLAGS='' assert_exit_status 1 "$MAKE" -q x.o

  # A parallel link passes its options through a makefile of GCC's.
  flags=$(staticprof flags --profile "$directory/x.prof" --model "$directory/sure.json" strict)
  printf 'all: ; %s\n' "$CC -O2 -flto=2 $flags x.c -o program" >Makefile
  MAKEFLAGS='' "$MAKE"
  assert_equal "$(get_audit_counts program)" measured:1
done

compile_with_plugin -fident '+exclude=a=b,main' -c x.c
assert_equal "$(get_audit_counts x.o)" excluded:1
assert_fails_with 'without two hexadecimal digits' compile_with_plugin \
  +encoded=profile=%4 -c x.c
