# shellcheck shell=bash
about C++ solver EPL-1.0
needs coinor-libclp-dev coinor-libcoinutils-dev

build() {
  local flags=(-DNDEBUG -DHAVE_C{MATH,FLOAT} -I/usr/include/coin)
  plain "${flags[@]}" "$WORKLOADS/clp.cc"
  # The simplex method alone: the rest comes from the installed library.
  rm Clp/src/ClpConfig.h
  "$CXX" -o solve "${flags[@]}" clp.o \
    Clp/src/Clp{Simplex{,Dual,Primal},{DualRow,PrimalColumn}Steepest}.cpp \
    Clp/src/Clp{NonLinearCost,PackedMatrix}.cpp -lClp -lCoinUtils
}

train() {
  ./solve /usr/share/coin/Data/Sample/{afiro,brandy,e226,finnis,p0201,p0548,atm_5_10_1,retail3}.mps
}
