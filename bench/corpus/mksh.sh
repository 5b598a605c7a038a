# shellcheck shell=bash
about C interpreter MirOS

prepare() {
  # Write the build script, and do not run it.
  CPPFLAGS=-DMKSH_BUILDMEAT sh Build.sh -r -M
  for file in ./*.opt; do srcfile=$file BUILDSH_RUN_GENOPT=1 sh Build.sh; done
}

build() {
  mapfile -t flags < <(sed -n 's/^CPPFLAGS=//p' Makefrag.inc | xargs -n 1)
  mapfile -t sources < <(sed -n 's/^SRCS=//p' Makefrag.inc | xargs -n 1)
  "$CC" -o mksh "${flags[@]}" "${sources[@]}"
}

train() {
  ./mksh "$WORKLOADS/mksh.ksh" "$INPUTS"/{records.csv,text.txt}
}

run_tests() {
  perl check.pl -s check.t -p ./mksh -C shell:legacy-no,int:32,fastbox
}
