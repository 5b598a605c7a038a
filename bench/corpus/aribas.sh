# shellcheck shell=bash
about C algebra GPL-2.0-or-later

build() {
  "$CC" -o aribas -DLiNUX64 -DLiNUX -DPROTO src/*.c
}

train() {
  printf '%s\n' 'load("examples/queens").' 'queens(8).' 'load("examples/pi").' 'pi_chud(3000).' \
    'rho_factorize(2**67 - 1).' 'qs_factorize(2**128 + 1).' 'next_prime(10**150).' \
    'set_floatprec(2048).' 'exp(sqrt(163) * pi) + log(3) + sin(1).' exit | ./aribas -q
}
