# shellcheck shell=bash
about C verification GPL-2.0-or-later
needs metamath-databases

build() {
  "$CC" -o metamath m*.c
}

train() {
  database=$(dpkg -L metamath-databases | grep '/ql\.mm$')
  ./metamath 'set scroll continuous' "read \"$database\"" 'verify proof *' \
    'show proof u1lem* /lemmon /renumber' 'search * "( a ^ b ) = $*"' \
    'prove u1lem8' 'minimize_with *' 'exit /force' exit
}
