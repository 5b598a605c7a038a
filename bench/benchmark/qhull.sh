# shellcheck shell=bash disable=SC2034,SC2154
# Qhull: convex hulls, Delaunay triangulations and Voronoi diagrams.
cost=5

prepare() { rm src/libqhull_r/{rboxlib,userprintf_rbox}_r.c; }

inputs() {
  points 2 30000 >plane && points 3 8000 >space && points 5 2500 >five
}

build() {
  compile_library qhull_r src/src/libqhull_r/*.c -lm
  compile -Isrc/src src/src/qhull/unix_r.c
}

train() {
  ./program d Qt i <in/plane
  ./program v Qbb p <in/space
  ./program n <in/five
}

run() {
  ./program v Qbb Fv <in/plane
  ./program d Qt Qbb i <in/space
  ./program Qt Fx Fa <in/five
}

build_tests() {
  local sources=package/src
  # shellcheck disable=SC2086 # These variables hold several words.
  $CC $CFLAGS -I$sources -c $sources/libqhull_r/rboxlib_r.c \
    $sources/libqhull_r/userprintf_rbox_r.c
  ar r program.a ./*.o
  for name in rbox qconvex qdelaunay qhalf qvoronoi user_eg user_eg2; do
    compile_test $name -I$sources $sources/$name/*_r.c
  done
}

# Debian's check step, without user_eg3, which tests the C++ library.
run_tests() {
  ln -s program qhull && ln -s package/html .
  run_test env PATH="$PWD:$PWD/tests:$PATH" sh package/eg/q_test
}
