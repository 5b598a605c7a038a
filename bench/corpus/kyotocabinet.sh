# shellcheck shell=bash
about C++ database GPL-3.0-or-later

build() {
  printf '#include "%s"\n' kc{util,thread,file,compress,compare,map,regex,db,treemgr}.cc >all.cc
  "$CXX" -o manage -std=gnu++11 -DNDEBUG -D_MYGCCATOMIC -I. all.cc -pthread
}

train() {
  tr , '\t' <"$INPUTS/records.csv" >records
  tr -cs 'A-Za-z' '\n' <"$INPUTS/text.txt" | awk '{ print last " " $0 "\t" NR; last = $0 }' >pairs
  ./manage create -otr -psiz 1024 store
  for table in records pairs; do ./manage import store $table; done
  ./manage list -pv store
  awk 'NR % 3 == 0' pairs | cut -f 1 | xargs -d '\n' ./manage getbulk store
  # A line without a value removes its key.
  awk 'NR % 2' pairs | cut -f 1 | ./manage import store
  ./manage list -des -rm -max 5000 store
  for command in defrag check 'inform -st'; do xargs ./manage <<<"$command store"; done
  ./manage dump store snapshot
  ./manage load -otr restored snapshot
}
