# shellcheck shell=bash
about C++ text BSD-3-Clause
needs perl python3 unicode-data

prepare() {
  perl re2/make_perl_groups.pl >re2/perl_groups.cc
  for table in casefold groups; do
    python3 re2/make_unicode_$table.py >re2/unicode_$table.cc
  done
  # Rename what would clash in one unit.
  for name in nfa onepass prefilter prefilter_tree; do
    sed -i "s/ExtraDebug/&_$name/g" re2/$name.cc
  done
}

build() {
  plain -I. "$WORKLOADS/re2.cc"
  mapfile -t sources < <(except dfa.cc re2/*.cc util/{rune,strutil}.cc)
  printf '#include "%s"\n' "${sources[@]}" re2/dfa.cc >all.cc
  "$CXX" -o search -DNDEBUG -I. all.cc re2.o -pthread
}

train() {
  ./search "$INPUTS"/{text.txt,code.c,manual.html,records.csv}
}
