# shellcheck shell=bash disable=SC2034,SC2154
# GLPK: translate and solve linear and integer programs from its examples.
cost=11

prepare() {
  ./configure --disable-reentrant
  # Leave out what the driver never reaches: the bundled SAT solver, networks,
  # other file formats and exact arithmetic.
  cd src || return
  rm -r minisat proxy/main.c npp/npp6.c draft/{bfx,glpapi07,glpssx0?,lux}.c \
    api/{minisat1,intfeas1,asn*,ck*,cp*,graph,*gen,maxf*,mcf*,mps,npp,rd*}.c \
    api/{pr{ipt,mip,rngs,sol},strong,topsort,wcliqex,weak}.c \
    api/wr{asn,cc,cnf,ipt,maxf,mcf,prob,sol}.c \
    misc/{bignum,dimacs,ffalg,hbm,keller,mygmp,okalg,relax4,rgr,spm}.c
}

build() {
  compile_library glpk -DHAVE_CONFIG_H -Isrc -Isrc/src src/src/*/*.c -lm \
    -Isrc/src/{amd,api,bflib,colamd,draft,env,intopt,misc,mpl,npp,proxy,simplex,zlib} \
    "$(export_symbols 'glp_*')"
  compile -Isrc/src here/glpk.c
}

train() {
  ./program src/examples/{egypt,prod,powplant,tsp,color,crypto,graceful,fctp}.mod
}

run() {
  ./program src/examples/{dist,train,dea,food2,misp,sat,shikaku}.mod
}

build_tests() {
  local flags=(-O0 -std=gnu17 -DHAVE_CONFIG_H -Isrc -Isrc/src) source missing=()
  for source in package/src/*/*.c; do
    [[ -e src/${source#package/} || $source = */main.c ]] || missing+=("$source")
  done
  compile_test glpsol "${flags[@]}" package/examples/glpsol.c "${missing[@]}" \
    -Ipackage/src/{amd,api,bflib,colamd,draft,env,intopt,minisat,misc,mpl,npp} \
    -Ipackage/src/{proxy,simplex,zlib}
}

run_tests() {
  run_test tests/glpsol --version
  run_test tests/glpsol --mps package/examples/murtagh.mps --max
}
