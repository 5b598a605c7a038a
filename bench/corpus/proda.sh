# shellcheck shell=bash
about C++ biology LicenseRef-public-domain

build() {
  printf '#include "%s"\n' ./*.cc >all.cpp
  "$CXX" -o proda -std=gnu++98 -DNDEBUG -DVERSION='"1"' all.cpp
}

train() {
  awk '/^>/ { n++ } n <= 6' "$INPUTS/proteins.fa" >family.fa
  ./proda family.fa
}
