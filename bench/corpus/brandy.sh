# shellcheck shell=bash
about C interpreter GPL-2.0-or-later

build() {
  mapfile -t sources < <(except '(app|graphsdl|riscos|soundsdl|textonly).c' src/*.c)
  "$CC" -o brandy -DNO_SDL -DNONET -DDEFAULT_IGNORE "${sources[@]}" -lm -ldl -pthread
}

train() {
  ./brandy -quit "$WORKLOADS/brandy.bas"
}
