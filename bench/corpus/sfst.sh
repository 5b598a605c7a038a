# shellcheck shell=bash
about C++ compiler GPL-2.0-or-later

build() {
  cd src || return
  local flags=(-std=gnu++11 -DNDEBUG -DSGIext -w)
  "$CXX" -c "${flags[@]}" {alphabet,basic,compact,determinise,fst,generate,hopcroft}.C \
    {interface,make-compact,operators,utf8}.C
  "$CXX" -o ../compile "${flags[@]}" fst-compiler.C default-scanner.C ./*.o
}

train() {
  cd data/XMOR || return
  for name in phon map{1,2} {prefix,suffix,compound,inflection}filter inflection morph; do
    ../../compile "$name.fst" "$name.a"
  done
}
