# shellcheck shell=bash
about C interpreter 0BSD

build() {
  "$CC" -o pforth -DPF_SUPPORT_FP -D_GNU_SOURCE -fsigned-char \
    csrc/pf{_[!i]*,_inner,_io,compil,custom}.c \
    csrc/posix/*.c csrc/stdio/pf_fileio_stdio.c -lm
}

train() {
  cd fth || return
  ../pforth -i system.fth
  ../pforth -q "$WORKLOADS/pforth.fth"
}

run_tests() {
  cd fth || return
  for name in corex strings locals alloc floats file; do ../pforth -q t_$name.fth </dev/null; done
}
