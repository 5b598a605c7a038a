# shellcheck shell=bash
about C++ physics GPL-2.0-or-later

build() {
  printf '#define SISCONE_%s ""\n' PACKAGE_NAME VERSION >siscone/config.h
  printf '#include "%s"\n' siscone/*.cpp examples/{options,main}.cpp >all.cpp
  "$CXX" -o cluster -std=gnu++11 -DNDEBUG -I. all.cpp
}

train() {
  for radius in 0.4 0.7 1.0; do ./cluster -R $radius -e examples/events/single-event.dat; done
}
