# shellcheck shell=bash
about C parser GPL-3.0-or-later

build() {
  "$CC" -o units -DUNITSFILE='"definitions.units"' -DLOCALEMAP='"locale_map.txt"' \
    -DDATADIR='"."' units.c parse.tab.c strfunc.c getopt*.c -lm
}

train() {
  touch currency.units
  ./units -f definitions.units --check || true
  printf '%s\n' '3 furlongs/fortnight' 'mm/s' 'tempF(70)' tempC 'sqrt(acre)' 'ft;in' \
    'kWh' '?' | PAGER='cat' ./units -q -f definitions.units
}
