# shellcheck shell=bash disable=SC2034,SC2154
# Xerces-C++: parse, validate, edit and print XML, through SAX and the DOM.
needs='g++' cost=100 benchmark_set=large

prepare() {
  ./configure --disable-{network,threads} --without-icu --enable-transcoder-iconv \
    --enable-msgloader-inmemory C{,XX}FLAGS=-O0
}

inputs() {
  records xml "$(if_train 3000 5000)" >records.xml
  package_files libxml2 "doc/$(if_train symbols libxml2-api).xml" >document.xml
}

build() {
  local sources=src/src/xercesc
  compile_objects -fPIC -Isrc src/src/str{,n}icmp.c
  compile_library_cxx xerces-c -std=gnu++17 -DHAVE_CONFIG_H -DXERCES_BUILDING_LIBRARY \
    -Isrc -Isrc/src $sources/{,dom/,framework/,validators/,validators/schema/}*/*.cpp \
    $sources/util/{regx,MsgLoaders/InMemory,Transcoders/Iconv}/*.cpp \
    $sources/util/{FileManagers/Posix,MutexManagers/NoThread}*.cpp
  compile_cxx -std=gnu++17 -Isrc/src here/xerces-c.cc
}

train() {
  ./program sax in/records.xml here/xerces-c.xsd
  ./program dom in/records.xml here/xerces-c.xsd
  ./program dom in/document.xml
}

run() {
  ./program dom in/records.xml here/xerces-c.xsd
  ./program sax in/records.xml here/xerces-c.xsd
  ./program sax in/document.xml && ./program dom in/document.xml
}
