# shellcheck shell=bash
about C++ build-tool Apache-2.0

build() {
  mapfile -t sources < <(except '.*(test|bench|-win32|[.]in).cc|browse.cc' src/*.cc)
  "$CXX" -o ninja -DNDEBUG "${sources[@]}"
}

train() {
  head -n 6000 "$INPUTS/words.txt" >names
  sed 's/$/.c/' names | xargs touch
  awk 'BEGIN { print "flags = -O2\nrule cc\n  command = cc $flags -c $in -o $out"
               print "rule ar\n  command = ar rc $out $in" }
       { print "build obj/" $1 ".o: cc " $1 ".c | ./" (last ? last : $1) ".c"
         last = $1; objects = objects " obj/" $1 ".o" }
       NR % 40 == 0 { print "build lib/" $1 ".a: ar" objects; objects = "" }' names >build.ninja
  ./ninja -n -j 4
  for tool in commands graph compdb; do ./ninja -t $tool; done
}
