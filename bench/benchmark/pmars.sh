# shellcheck shell=bash disable=SC2034,SC2154
# pMARS: assemble Core War programs, and run them in a virtual machine.
cost=8

# A variable is named `round'.
build() {
  compile -std=gnu89 -fno-builtin-round -DEXT94 -DPERMUTATE \
    src/src/{pmars,asm,eval,disasm,cdb,sim,pos,clparse,global,token,str_eng}.c
}

# -f fixes the series of start positions.
train() {
  ./program -f -r 100 src/warriors/{rave,flashpaper}.red
  ./program -f -r 100 src/warriors/{pspace,aeka}.red
}

run() {
  ./program -f -r 100 src/warriors/{aeka,flashpaper}.red
  ./program -f -r 100 src/warriors/{aeka,rave}.red
}
