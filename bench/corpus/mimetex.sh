# shellcheck shell=bash
about C image GPL-3.0-or-later

build() {
  "$CC" -o mimetex -DAA mimetex.c gifsave.c -lm
}

train() {
  for formula in 'x=\frac{-b\pm\sqrt{b^2-4ac}}{2a}' \
    '\Large\int_{-\infty}^\infty e^{-x^2}dx=\sqrt\pi' \
    '\left(\begin{array}{cc}a_{11}&\beta\\ \hat c&\overline{d+e}\end{array}\right)' \
    '\sum_{n=1}^\infty\frac1{n^s}=\prod_p\left[1-p^{-s}\right]^{-1}\text{ for all }s>1' \
    '\picture(100,100){(50,50){\circle(80)}(10,10){\line(80,60)}}'; do
    repeat 3 ./mimetex -d "$formula" -s 5
  done
}
