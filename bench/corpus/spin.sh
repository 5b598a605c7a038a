# shellcheck shell=bash
about C verification BSD-3-Clause
needs bison

prepare() {
  cd Src || return
  bison -y -d spin.y
}

build() {
  "$CC" -o spin -DNXT Src/*.c
}

train() {
  cd Examples || return
  for model in leader0 sort snoopy dtp cambridge eratosthenes LTL/{pftp,mobile1,leader}; do
    ../spin -n1 -u6000 "$model.pml" || true
    ../spin -a "$model.pml"
  done
  ../spin -f '([]<>p && []<>q && []<>r) -> [](s -> <>(t U u))'
}
