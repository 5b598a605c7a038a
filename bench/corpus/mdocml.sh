# shellcheck shell=bash
about C markup ISC
needs zlib1g-dev

prepare() {
  ./configure
}

build() {
  make CC="$CC" mandoc
}

train() {
  for format in ascii utf8 html pdf; do repeat 4 ./mandoc -T $format ./*.[1-8]; done
  ./mandoc -T man ./*.[1-8]
  ./mandoc -T markdown man.1 mandoc.1 mdoc.7
  # These pages have deliberate errors.
  for format in ascii html lint; do
    ./mandoc -T $format regress/{eqn,man,mdoc,roff,tbl}/*/*.in 2>&1 || :
  done
}
