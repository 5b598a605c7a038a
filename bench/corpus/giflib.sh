# shellcheck shell=bash
about C image MIT

build() {
  "$CC" -c {d,e}gif_lib.c gif{alloc,_err,_font,_hash}.c openbsd-reallocarray.c \
    getarg.c qprintf.c quantize.c
  for tool in gif2rgb giftool giftext; do "$CC" -o $tool $tool.c ./*.o -lm; done
}

train() {
  read -r width height < <(sed -n '2{p;q}' "$INPUTS/photo.ppm")
  tail -c $((3 * width * height)) "$INPUTS/photo.ppm" |
    ./gif2rgb -1 -s "$width" "$height" >pic/photo.gif
  for picture in pic/*.gif; do
    ./gif2rgb -1 -o picture.rgb "$picture"
    ./giftool -i on <"$picture" | ./giftext
  done
}

build_tests() {
  for tool in gif{build,clrmp,echo,filter,fix,sponge,wedge}; do gcc -o "$tool" "$tool.c" ./*.o -lm; done
}

run_tests() {
  make -k -C tests
}
