# shellcheck shell=bash
about C++ numerics MIT
needs libgmp-dev

build() {
  touch config.h
  "$CXX" -o spigot -std=gnu++11 -DHAVE_LIBGMP -I. ./*.cpp -lgmp
}

train() {
  for number in pi 'exp(sqrt(2))' 'sin(1)+log(3)' 'atan(1/7)*erf(1)'; do
    ./spigot -d 600 "$number"
    ./spigot -c -d 200 "$number"
  done
}
