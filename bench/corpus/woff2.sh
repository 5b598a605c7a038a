# shellcheck shell=bash
about C++ font MIT
needs libbrotli-dev fonts-dejavu-core

build() {
  mapfile -t sources < <(except '.*fuzzer.*|woff2_(compress|decompress|info).cc' src/*.cc)
  "$CXX" -c -DNDEBUG -Iinclude "${sources[@]}"
  for tool in compress decompress; do
    "$CXX" -o $tool -Iinclude src/woff2_$tool.cc ./*.o -lbrotlienc -lbrotlidec
  done
}

train() {
  cp /usr/share/fonts/truetype/dejavu/DejaVuSerif.ttf serif.ttf
  ./compress serif.ttf
  ./decompress serif.woff2
}
