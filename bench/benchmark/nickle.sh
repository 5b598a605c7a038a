# shellcheck shell=bash disable=SC2034,SC2154
# The Nickle interpreter on text, structures, closures and exact arithmetic.
needs='autoconf automake bison flex' cost=5

prepare() {
  autoreconf -i
  ./configure --without-readline YACC='bison -y'
  make gram.c lex.c
  rm test.c builtin-{bsdrandom,gcd}.c
}

inputs() { prose | tr -cd '\n -~' | first_lines 110000 >text.txt; }

build() {
  compile -std=gnu17 -fpermissive -fno-strict-aliasing -fwrapv \
    -DHAVE_CONFIG_H -DLOCAL_BUILD \
    -DBUILD{,_VERSION}='"benchmark"' -DNICKLELIBDIR='"src"' -Isrc src/*.c -lm -ldl
}

# A .nicklerc in the home directory would be loaded.
train() { HOME=$PWD ./program here/nickle-train.5c <in/text.txt; }
run() { HOME=$PWD ./program here/nickle-run.5c <in/text.txt; }
