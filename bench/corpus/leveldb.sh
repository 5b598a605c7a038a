# shellcheck shell=bash
about C++ database BSD-3-Clause

build() {
  plain -Iinclude "$WORKLOADS/leveldb.cc"
  mapfile -t sources < <(
    except '.*(test.*|windows).cc|(leveldbutil|c|dumpfile|repair|histogram).cc' \
      {db,table,util}/*.cc
  )
  # One unit, because the standard headers cost more than most of these files.
  printf '#include "%s"\n' "${sources[@]}" >all.cc
  "$CXX" -o store -DNDEBUG -DLEVELDB_PLATFORM_POSIX -I. -Iinclude all.cc leveldb.o -pthread
}

train() {
  ./store
}
