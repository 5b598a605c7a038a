# shellcheck shell=bash
about C build-tool LicenseRef-jam

build() {
  mapfile -t sources < <(except mkjambase.c ./*.c)
  "$CC" -o jam0 -w "${sources[@]}"
}

train() {
  ./jam0 -n -a
  mkdir project
  cd project || return
  split -l 60 -d -a 3 --additional-suffix=.c "$INPUTS/code.c" part
  cp ../*.h .
  for group in 0 1 2; do
    echo "Library lib$group : $(echo part$group*.c) ; Main tool$group : part${group}00.c ;"
    echo "LinkLibraries tool$group : lib$group ; InstallBin bin : tool$group ;"
  done >Jamfile
  ../jam0 -n
}
