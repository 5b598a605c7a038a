# shellcheck shell=bash
about C plotting gnuplot

prepare() {
  # Debian removes this directory, which configure still expects.
  mkdir src/beos
  touch src/beos/Makefile.in
  # Prevent the regeneration of the generated files.
  touch aclocal.m4 configure config.hin Makefile.in ./*/Makefile.in
  ./configure --disable-{wxwidgets,plugins,dependency-tracking} CFLAGS=-O0 \
    --without-{x,qt,lua,cairo,gd,readline,libcerf,latex}
}

build() {
  make -C src CC="$CC" gnuplot
}

train() {
  export GNUPLOT_PS_DIR=$PWD/term/PostScript
  cd demo || return
  for terminal in svg 'postscript color'; do
    for demo in simple controls electron using fillstyle fillcrvs candlesticks histograms \
      boxplot polar param steps scatter surface1 contours hidden pm3dcolors heatmaps world multiplt \
      timedat vector smooth spline errorbars stats stringvar iterate enhancedtext finance \
      ellipse arrowstyle key tics array jitter spiderplot boxes3d; do
      ../src/gnuplot -d -e "set terminal $terminal" $demo.dem
    done
  done
  ../src/gnuplot -d -e 'set terminal dumb' fit.dem
}
