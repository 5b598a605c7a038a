# shellcheck shell=bash
about C++ biology BSD-3-Clause

build() {
  make CPP="$CXX" CXX="$CXX"
}

train() {
  bin/mustang-3.2.4 -i data/test/pdbs/*.pdb -o result
}
