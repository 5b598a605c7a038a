# shellcheck shell=bash
about C++ compression BSD-3-Clause

prepare() {
  sed -e 's/.{HAVE_SYS_UIO_H_01}/1/' -e 's/.{PROJECT_VERSION_[A-Z]*}/1/' \
    snappy-stubs-public.h.in >snappy-stubs-public.h
}

build() {
  plain -I. -o driver.o "$WORKLOADS/snappy.cc"
  "$CXX" -o pack -DNDEBUG -DHAVE_BUILTIN_EXPECT -DHAVE_BUILTIN_CTZ driver.o \
    snappy{,-sinksource,-stubs-internal}.cc
}

train() {
  ./pack testdata/* "$INPUTS"/{code.c,records.json}
}
