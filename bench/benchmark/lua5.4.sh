# shellcheck shell=bash disable=SC2034,SC2154
# The Lua interpreter on text, objects, closures and arithmetic.
cost=4

prepare() {
  echo '#define DEB_HOST_MULTIARCH "none"' >src/lua5.4-deb-multiarch.h
  rm src/luac.c
}

build() {
  # Fixed seeds make string hashes and sorting the same on every run.
  compile -DLUA_USE_POSIX '-Dluai_makeseed(L)=1' '-Dl_randomizePivot()=~0u' \
    src/src/*.c -lm
}

train() { ./program here/lua5.4-train.lua src/doc/manual.html; }
run() { ./program here/lua5.4-run.lua src/src/l*.c; }
train_thin() { ./program -e 'local x = 0; for i = 1, 1e7 do x = x + i end'; }
