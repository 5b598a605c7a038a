# shellcheck shell=bash
about C compiler BSD-2-Clause

prepare() {
  printf '#define %s\n' 'VERSION "0"' HAVE_{INTTYPES_H,SYS_TYPES_H,SYS_STAT_H,SYS_PARAM_H,UNISTD_H,MKSTEMPS,STRTOIMAX,TIMEGM}\ 1 >config.h
}

build() {
  mapfile -t sources < <(except 'check_.*' libasn1{parser,fix,print,compiler}/*.c)
  "$CC" -o compile -w -DHAVE_CONFIG_H -DDATADIR='"skeletons"' -I. -Iskeletons \
    -Ilibasn1{parser,fix,print,compiler} asn1c/asn1c.c "${sources[@]}"
}

train() {
  for module in tests/*-OK.asn1; do
    ./compile -S skeletons -P -fcompound-names -gen-PER "$module" || true
  done
}
