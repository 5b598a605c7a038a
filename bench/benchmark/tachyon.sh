# shellcheck shell=bash disable=SC2034,SC2154
# Tachyon: ray-trace molecules, meshes and fractals.
cost=9 benchmark_set=test

prepare() { rm src/{apitrigeom,parvol}.c; }

build() {
  compile_library tachyon -std=gnu17 src/src/*.c \
    -Wl,--version-script=src/src/tachyon.map -lm
  compile -std=gnu17 -Isrc/src src/demosrc/{main,getargs,{,nff,mgf,ac3d}parse}.c -lm
}

# Print an image of $1 by $1 pixels of each scene $2...  The standard output has times.
render_scenes() {
  for scene in "${@:2}"; do
    ./program "src/scenes/$scene.dat" -res "$1" "$1" -format PPM -o image.ppm >/dev/null
    cat image.ppm
  done
}

train() { render_scenes 400 820spheres tetra trypsin4pti; }
run() { render_scenes 320 balls dna teapot; }
