# shellcheck shell=bash disable=SC2034,SC2154
# mawk on reports over prose, source code and tables.
needs=make cost=3

prepare() { ./configure && make scancode.c; }
inputs() { prose >prose.txt && code >code.txt && records csv 90000 >records.csv; }

build() {
  compile -DHAVE_CONFIG_H -D_DEFAULT_SOURCE -DLOCAL_REGEXP -Isrc \
    src/{parse,scan,memory,main}.c \
    src/{hash,execute,code,da,error,init,bi_vars,cast,print,bi_funct,kw,jmp}.c \
    src/{array,field,split,re_cmpl,regexp,zmalloc,fin,files,scancode}.c \
    src/{matherr,fcall,version}.c -lm
}

train() { ./program -f here/mawk-train.awk in/prose.txt in/code.txt in/records.csv; }
run() {
  ./program -f here/mawk-run.awk in/{prose,code}.txt in/records.csv \
    in/{prose,code}.txt
}

train_thin() { ./program 'BEGIN { for (i = 0; i < 1e7; i++) x += i }'; }

run_tests() {
  cp -r package/{test,examples,scan.c} .
  export MAWK=$PWD/program
  cd test || return
  run_test ./mawktest && run_test ./fpe_test
}
