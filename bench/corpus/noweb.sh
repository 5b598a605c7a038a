# shellcheck shell=bash
about C text BSD-2-Clause

build() {
  cd src/c || return
  "$CC" -c columns.c errors.c getline.c markup.c match.c mod*.c notangle.c recognize.c strsave.c
  ar rc library.a ./*.o
  for tool in markmain main finduses; do "$CC" -o ../../$tool $tool.c library.a; done
}

train() {
  for file in examples/*.nw src/{c,icon}/*.nw; do
    ./markmain "$file" >marked || continue
    ./finduses <marked
    ./main -L <marked || true
  done
}
