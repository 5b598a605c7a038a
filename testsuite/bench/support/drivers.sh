# shellcheck shell=bash
# Copy the drivers to ./bench without their recipes, and give them a cache that
# has the stand-in source package `tiny'.  Nothing uses the network.

[ -x /usr/bin/python3 ] || skip_test 'Python is missing'

mkdir -p bench/{benchmark,corpus} mocks
cp -r "$TESTSUITE"/../bench/{__init__.py,lib,drivers,inputs,prelude.sh} \
  "$TESTSUITE"/../bench/{run,collect,profiles,tune,fetch-source,record-compilation} bench
cp -r "$TESTSUITE/../bench/corpus/support" bench/corpus
chmod -R u+w bench
export STATICPROF_CACHE=$PWD/cache PATH=$PWD/mocks:$PATH

# Write the executable file $1 from the standard input.
write_script() {
  cat >"$1"
  chmod +x "$1"
}

# Every Debian package is installed, except `absent'.
write_script mocks/dpkg-query <<'END'
#!/bin/sh
[ "$3" != absent ] && echo 'install ok installed'
END

# Unpack version $2 of `tiny' in the cache $1.
add_source() {
  mkdir -p "$1/source/tiny/debian"
  echo "tiny ($2) unstable; urgency=low" >"$1/source/tiny/debian/changelog"
  cat >"$1/source/tiny/main.c" <<'END'
int atoi (const char *), printf (const char *, ...);
#ifndef SEED
#define SEED 1
#endif
#define STEP(n) if (state % (n) == 1) printf ("%d", (n) % 10); state += n;
#define STEPS(n) STEP (n##1) STEP (n##2) STEP (n##3) STEP (n##4) STEP (n##5)
int
main (int argc, char **argv)
{
  unsigned state = SEED;
  for (int i = atoi (argv[argc - 1]); i > 0; i--)
    state = state * 33 + (state >> 7);
  STEPS (1) STEPS (2) STEPS (3) STEPS (4) STEPS (5)
  printf (" %u\n", state);
  return 0;
}
END
}

add_source cache 2.0-1
cat >bench/benchmark/tiny.sh <<'END'
prepare() { mv main.c prepared.c; }
inputs() { if_train 1000 2000000 >count; }
build() { compile src/prepared.c; }
train() { ./program "$(<in/count)"; }
run() { ./program "$(<in/count)"; }
END
