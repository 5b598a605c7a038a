# shellcheck shell=bash
about C++ image GPL-2.0-or-later

build() {
  local flags=(-std=gnu++14 -DNDEBUG -DUNIX -DAUTOCONF -DNO_MMX -DHAS_{WCHAR,MBSTATE,WCTYPE}
    -DDJVULIBRE_VERSION='"3.5"' -DDIR_DATADIR='"share"' -I{.,libdjvu,tools}
    -DHAVE_{NAMESPACES,STDINCLUDES,STDINT_H,PTHREAD,DIRENT_H,WCHAR_H,MBSTATE_T,STRERROR}
    -DHAVE_{INTEL_ATOMIC_BUILTINS,VSNPRINTF,MKSTEMP,LONG_LONG_INT,GCCTLS,EXCEPTIONS})
  mapfile -t sources < <(except '(DjVuDocEditor|XMLParser).cpp' libdjvu/*.cpp)
  "$CXX" -c "${flags[@]}" "${sources[@]}"
  ar rc library.a ./*.o
  "$CXX" -o cjb2 "${flags[@]}" tools/{cjb2,jb2tune,jb2cmp/*}.cpp library.a
  for tool in c44 ddjvu djvups djvutxt; do
    "$CXX" -o $tool "${flags[@]}" tools/$tool.cpp library.a
  done
}

train() {
  ./ddjvu -format=ppm -page=1-3 -scale=100 doc/lizard2002.djvu slides.ppm
  ./ddjvu -format=pgm -page=1-6 -scale=120 doc/djvu3spec.djvu pages.pgm
  ./ddjvu -format=pbm -page=4 -scale=300 doc/djvu2spec.djvu page.pbm
  ./cjb2 -lossy page.pbm page.djvu
  ./c44 "$INPUTS/photo.ppm" photo.djvu
  ./ddjvu -format=ppm -size=700x500 photo.djvu photo.ppm
  ./djvups -page=1-2 doc/djvu3spec.djvu pages.ps
  ./djvutxt -detail=word doc/djvu3spec.djvu
}
