# shellcheck shell=bash
about C image libtiff
needs cmake

prepare() {
  cmake -B out -D{zlib,libdeflate,jpeg,old-jpeg,jbig,lerc,lzma,zstd,webp,cxx}=OFF \
    -Dtiff-{tests,contrib,docs}=OFF
}

build() {
  local headers=(-I{.,out}/libtiff -I{.,out}/port)
  mapfile -t sources < <(except tif_win32.c libtiff/tif_*.c)
  "$CC" -c "${headers[@]}" "${sources[@]}"
  for tool in ppm2tiff tiff{cp,info,dither,median,2rgba,2ps}; do
    "$CC" -o "$tool" "${headers[@]}" "tools/$tool.c" ./*.o -lm
  done
}

train() {
  ./ppm2tiff "$INPUTS/photo.ppm" colour.tiff
  ./ppm2tiff -c lzw "$INPUTS/photo.pgm" grey.tiff
  ./tiffcp -c lzw:2 -t colour.tiff tiled.tiff
  ./tiffcp -c packbits -p separate -B -8 colour.tiff planes.tiff
  ./tiffmedian -f colour.tiff palette.tiff
  ./tiffdither -c g4 grey.tiff fax4.tiff
  ./tiffcp -c g3:2d:fill fax4.tiff fax3.tiff
  for picture in ./*.tiff test/images/{logluv,minis,palette,rgb}*.tiff; do
    ./tiffinfo -D "$picture"
    ./tiff2rgba "$picture" picture.tif
  done
  ./tiff2ps -2 colour.tiff palette.tiff fax4.tiff
}
