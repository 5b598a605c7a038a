# shellcheck shell=bash disable=SC2034,SC2154
# Only the portable C code, since the compiler cannot affect assembly.

fetch_source libsodium
root=$source_directory/src/libsodium
sed 's/@SODIUM_LIBRARY_MINIMAL_DEF@//; s/@[A-Z_]*@/0/' \
  "$root/include/sodium/version.h.in" >version.h
flags=(-I"$root/include/sodium" -I"$PWD" -DCONFIGURED=1 -DNATIVE_LITTLE_ENDIAN
  -DHAVE_TI_MODE -DHAVE_INLINE_ASM -DHAVE_WEAK_SYMBOLS -DNDEBUG
  -fno-strict-aliasing -fno-strict-overflow
  -ffunction-sections -fdata-sections '-Wl,--gc-sections')
files=("$root"/sodium/{utils,codecs}.c "$root"/crypto_verify/sodium/*.c
  "$root"/crypto_hash/sha{256,512}/cp/*.c "$root"/crypto_auth/hmacsha256/*.c
  "$root"/crypto_core/{ed25519/{ref10/,},salsa/ref/}*.c
  "$root"/crypto_stream/{chacha20,salsa20}/{,ref/}*.c
  "$root"/crypto_onetimeauth/poly1305/{,donna/}*.c
  "$root"/crypto_aead/chacha20poly1305/sodium/*.c
  "$root"/crypto_generichash/blake2b/ref/{generichash_blake2b,blake2b-ref,blake2b-compress-ref}.c
  "$root"/crypto_shorthash/siphash24/ref/shorthash_siphash24_ref.c
  "$root"/crypto_scalarmult/{curve25519/{,ref10/},{ed25519,ristretto255}/ref10/}*.c
  "$root"/crypto_sign/ed25519/ref10/{sign,keypair}.c)
