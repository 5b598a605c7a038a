# shellcheck shell=bash disable=SC2034,SC2154
# The portable code, without the assertions, which branch on secrets.

fetch_source nettle
root=$source_directory
if [ ! -f ecc-curve448.h ]; then
  { "$root/configure" --disable-assembler CC="$CC" CFLAGS=-O1 &&
    MAKEFLAGS='' make ecc-{secp256r1,secp384r1,curve25519,curve448}.h; } >log 2>&1 ||
    { echo "cannot configure Nettle; see $PWD/log" && exit 1; }
fi
flags=(-I"$PWD" -I"$root" -DHAVE_CONFIG_H -DNDEBUG -lgmp
  -ffunction-sections -fdata-sections '-Wl,--gc-sections')
files=("$root"/{memeql-sec,cnd-memcpy,cnd-copy,memxor,memxor3,pkcs1-sec-decrypt}.c
  "$root"/{chacha-{core-internal,crypt,poly1305,set-key,set-nonce},poly1305-internal}.c
  "$root"/{sha512,sha512-compress,sha512-meta,hmac,hmac-sha512,gmp-glue,sec-*}.c
  "$root"/ecc-{mod*,mul-*,add-*,dup-*,a-to-j,j-to-a,eh-to-a,p?1-redc,hash,size}.c
  "$root"/ecc-{secp256r1,secp384r1,curve25519,curve448,ecdsa-sign}.c
  "$root"/{curve25519-*,curve448-mul,eddsa-{compress,expand,hash,pubkey,sign}}.c
  "$root"/ed25519-sha512{,-pubkey,-sign}.c)
