# shellcheck shell=bash
about C++ video LGPL-3.0-or-later
needs x265

prepare() {
  sed 's/@NUMERIC_VERSION@/0x01001100/; s/@PACKAGE_VERSION@/1.0.11/' \
    libde265/de265-version.h.in >libde265/de265-version.h
}

build() {
  local flags=(-DNDEBUG -DHAVE_{MALLOC_H,ALLOCA_H,POSIX_MEMALIGN} -I. -Ilibde265)
  except '(visualize|motion|en265).cc' libde265/*.cc | sed 's/.*/#include "&"/' >decoder.cc
  printf '#include "%s"\n' libde265/{motion,en265}.cc libde265/encoder/{,algo/}*.cc >encoder.cc
  "$CXX" -c "${flags[@]}" {de,en}coder.cc
  plain "${flags[@]}" libde265/visualize.cc
  for tool in enc265 dec265; do
    plain "${flags[@]}" $tool/$tool.cc
    "$CXX" -o $tool/$tool $tool.o {de,en}coder.o visualize.o -pthread
  done
}

train() {
  # Each frame is a strip of the photograph, a little further on than the last.
  for frame in {0..19}; do
    tail -c +$((200000 + frame * 1923 + frame * frame / 8)) "$INPUTS/photo.pgm" |
      head -c $((960 * 192))
  done >video.yuv
  # The package's own encoder is good for single pictures only.
  enc265/enc265 -i video.yuv -w 960 -h 128 -f 1 -o still.bin --sop-structure intra -q 30
  x265 --input video.yuv --input-res 960x128 --fps 25 --pools none --frame-threads 1 \
    --rect --amp --weightb --crf 26 -o film.bin
  for stream in still film; do repeat 3 dec265/dec265 -q -o decoded.yuv $stream.bin; done
}
