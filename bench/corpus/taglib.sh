# shellcheck shell=bash
about C++ audio 'LGPL-2.1-only OR MPL-1.1'
needs libutfcpp-dev

prepare() {
  cp taglib/taglib_config.h{.cmake,}
}

build() {
  mapfile -t flags < <(find taglib 3rdparty -type d -printf '-I%p\n')
  flags+=(-I/usr/include/utf8cpp -std=gnu++98 -DNDEBUG
    -DHAVE_{GCC_ATOMIC,GCC_BYTESWAP,VSNPRINTF,ISO_STRDUP})
  mapfile -t sources < <(find taglib -name '*.cpp' | sort)
  "$CXX" -c "${flags[@]}" "${sources[@]}"
  for tool in tagreader tagwriter; do
    "$CXX" -o $tool "${flags[@]}" examples/$tool.cpp ./*.o
  done
}

train() {
  # A music library: the sound samples among the test files, thirty times over.
  mapfile -t samples < <(
    except '(segfault|infloop|longloop|zero|excessive|invalid|garbage|compressed).*' \
      tests/data/*.{mp3,flac,ogg,oga,opus,m4a,wma,wav,aiff,ape,mpc,wv,xm,it}
  )
  for album in {1..30}; do
    mkdir -p "music/$album"
    cp "${samples[@]}" "music/$album"
    ./tagreader "music/$album"/*
    ./tagwriter -t "Take $album" -a 'The Branches' -g Jazz -y 1999 -T "$album" "music/$album"/*
    ./tagwriter -A 'Not Taken' -c 'A guess' -D GENRE "music/$album"/*
  done
  ./tagreader music/*/*
}
