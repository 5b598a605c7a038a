# shellcheck shell=bash
about C font FTL
needs fonts-dejavu-core fonts-urw-base35

prepare() {
  # This leaves out the bundled zlib.
  sed -Ei '/define FT_CONFIG_OPTION_(USE_ZLIB|USE_LZW|MAC_FONTS|SVG)/d' \
    include/freetype/config/ftoption.h
  sed -Ei '/t1cid|pfr|winfnt|t42|pcf|bdf|sdf|svg/d' include/freetype/config/ftmodule.h
}

build() {
  plain -Iinclude "$WORKLOADS/freetype.c"
  "$CC" -o render -DFT2_BUILD_LIBRARY -Iinclude freetype.o \
    src/base/ft{base,init,system,debug,bitmap,glyph,stroke,mm}.c src/{autofit/autofit,cff/cff}.c \
    src/{truetype/truetype,type1/type1,sfnt/sfnt,smooth/smooth,raster/raster}.c \
    src/{psaux/psaux,pshinter/pshinter,psnames/psnames}.c
}

train() {
  fonts=/usr/share/fonts
  for font in "$fonts"/truetype/dejavu/DejaVu{Sans,Serif-Bold,SansMono}.ttf \
    "$fonts"/opentype/urw-base35/{NimbusRoman-Regular,P052-Italic}.otf \
    "$fonts"/type1/urw-base35/C059-Roman.t1; do
    ./render "$font"
  done
}
