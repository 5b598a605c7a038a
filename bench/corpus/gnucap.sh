# shellcheck shell=bash
about C++ electronics GPL-3.0-only

prepare() {
  sed 's/@pkglibdir@/./' main/config.h.in >main/config.h
  # The devices are linked in, so there is no plugin to load.
  sed -i '/"load " DEFAULT_PLUGINS/d' main/main.cc
}

build() {
  local flags=(-std=gnu++98 -DUNIX -DNDEBUG -Iinclude) model
  mapfile -t sources < <(except 'test_.*|u_function.cc' lib/*.cc)
  "$CXX" -c "${flags[@]}" "${sources[@]}"
  # Its constructors must run first.
  mv globals.o 0-globals.o
  # The model compiler overrides a function of the library.
  "$CXX" -o generate "${flags[@]}" modelgen/*.cc ./*.o -ldl -Wl,--allow-multiple-definition
  cd apps || return
  for model in d_{diode,mos,mos_base,mos123,mos2}; do ../generate "$model.model"; done
  "$CXX" -o ../gnucap "${flags[@]}" -I../include ../main/main.cc ../*.o -ldl \
    d_{admit,cap,coil,cs,poly_cap,poly_g,res,vcvs,vs,diode,mos,mos_base,mos123,mos2}.cc \
    bm_{generator,model,pulse,sin}.cc s_*.cc lang_spice.cc \
    c_{clear,comand,delete,genrat,list,modify,prbcmd,sim,status}.cc
}

train() {
  ./generate -dump apps/d_mos?.model
  for circuit in tests/{opamp-*,eq3-1153,nmos100}.ckt; do ./gnucap -b "$circuit"; done
}
