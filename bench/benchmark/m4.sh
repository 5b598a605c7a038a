# shellcheck shell=bash disable=SC2034,SC2154
# GNU M4: expand Autoconf's macros in the configure.ac files of other packages.
needs='autoconf make' cost=35 benchmark_set=test

# The link map names the members of Gnulib that the program uses.
prepare() {
  # Patched macros would make Automake run again.
  touch -r configure.ac m4/*.m4
  ./configure --disable-nls --disable-dependency-tracking CFLAGS='-O0 -std=gnu17'
  make -C lib
  make -C src LDFLAGS=-Wl,-Map=link.map
  mkdir used
  grep -oP 'libm4\.a\(\K[^)]*(?=\.o\))' src/link.map | sort -u | while read -r name; do
    find lib -name "$name.c" -exec ln -s ../{} used \;
  done
}

inputs() {
  local package
  for package in $(if_train 'libsidplayfp qrencode' 'libvorbis pcre2'); do
    package_files "$package" aclocal.m4 'm4/*.m4' configure.ac |
      grep -v '^m4_include' >"$package.ac"
  done
}

build() { compile -std=gnu17 -DHAVE_CONFIG_H -Isrc/lib src/{src,used}/*.c; }

# The standard error has warnings about the version of Autoconf.
expand_macros() {
  for file in in/*.ac; do
    ./program -I/usr/share/autoconf m4sugar/m4{sugar,sh}.m4 autoconf/autoconf.m4 "$file"
  done 2>/dev/null
}

train() { expand_macros; }
run() { expand_macros; }
