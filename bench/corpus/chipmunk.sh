# shellcheck shell=bash
about C physics MIT

build() {
  mapfile -t sources < <(except cpHastySpace.c src/*.c)
  plain -Iinclude "$WORKLOADS/chipmunk.c" -o driver.o
  "$CC" -o drop -DNDEBUG -Iinclude driver.o "${sources[@]}" -lm
}

train() {
  ./drop
}
