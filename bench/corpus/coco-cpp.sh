# shellcheck shell=bash
about C++ compiler GPL-2.0-or-later

build() {
  "$CXX" -o coco -w -std=gnu++11 ./*.cpp
}

train() {
  mkdir out
  ./coco Coco.atg -namespace Coco -o out
  ./coco Coco.atg -trace AFGJSX -o out
}
