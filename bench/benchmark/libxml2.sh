# shellcheck shell=bash disable=SC2034,SC2154
# xmllint: parse, validate, query and print XML and HTML.
cost=16

prepare() {
  # Without srand, hash tables are seeded identically on every run.
  ./configure ac_cv_func_srand=no --without-{python,zlib,lzma,iconv,threads} \
    --without-{http,ftp,modules,debug,catalog,legacy,docbook,schematron} \
    --without-{xptr,xinclude,writer}
}

inputs() {
  records xml 5000 >records.xml
  markup >page.html
}

build() {
  local flags=(-DHAVE_CONFIG_H -Isrc -Isrc/include -lm)
  compile_library xml2 "${flags[@]}" -DPIC src/{SAX,SAX2,buf,c14n}.c \
    src/{chvalid,dict,encoding,entities,error,globals,hash,list,parser}.c \
    src/{parserInternals,pattern,relaxng,threads,tree,uri,valid,xpath}.c \
    src/HTML{parser,tree}.c src/xml{IO,memory,reader,regexp,save,schemas}.c \
    src/xml{schemastypes,string,unicode}.c -Wl,--version-script=src/libxml2.syms
  compile "${flags[@]}" src/xmllint.c
}

train() {
  ./program --format src/doc/libxml2-api.xml
  ./program --stream src/doc/libxml2-api.xml
  ./program --xpath '//function[count(arg) > 2]/info' src/doc/libxml2-api.xml
  ./program --schema here/libxml2.xsd in/records.xml 2>&1
  ./program --xpath 'sum(//item[@count > 2]/@price)' in/records.xml
  ./program --html --nowarning in/page.html 2>/dev/null
}

run() {
  # A larger document would measure page faults instead.
  for price in 100 200 300 400; do
    ./program --stream --schema here/libxml2.xsd in/records.xml 2>&1
    ./program --c14n in/records.xml
    ./program in/records.xml --xpath \
      "//order[contains(note, 'table') or item/@price > $price]/customer"
    ./program --html --xmlout --nowarning in/page.html 2>/dev/null
  done
}

build_tests() {
  for name in runtest testrecurse testapi testchar testdict; do
    compile_test $name -O0 -DHAVE_CONFIG_H -Isrc -Isrc/include src/$name.c
  done
}

# Debian's source lacks most documents of runtest, and all those of runxmlconf.
run_tests() {
  cp -r package/{test,result} .
  for name in runtest testrecurse testapi testchar testdict; do
    run_test tests/$name
  done
}
