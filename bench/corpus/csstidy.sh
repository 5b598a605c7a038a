# shellcheck shell=bash
about C++ parser GPL-2.0-only
needs libjs-bootstrap4

build() {
  "$CXX" -o tidy -std=gnu++11 -include cstring csstidy/*.cpp
}

train() {
  ./tidy /usr/share/nodejs/bootstrap/dist/css/bootstrap-grid.css --template=highest
  ./tidy /usr/share/nodejs/bootstrap/dist/css/bootstrap.css --merge_selectors=1 --sort_properties=true
}
