# shellcheck shell=bash disable=SC2034,SC2154
# The default configuration.

fetch_source mbedtls
root=$source_directory
flags=(-I"$root/include" -I"$root/library"
  -ffunction-sections -fdata-sections '-Wl,--gc-sections')
files=("$root"/library/{constant_time,bignum,base64,chacha20,poly1305,chachapoly}.c
  "$root"/library/{md,md2,md4,md5,ripemd160,sha1,sha256,sha512,platform_util}.c)
