/* The constant-time routines of libsodium that the check runs.  */

#include "harness.h"

#include <crypto_aead_chacha20poly1305.h>
#include <crypto_auth_hmacsha256.h>
#include <crypto_core_ed25519.h>
#include <crypto_core_ristretto255.h>
#include <crypto_generichash_blake2b.h>
#include <crypto_hash_sha512.h>
#include <crypto_onetimeauth_poly1305.h>
#include <crypto_scalarmult_curve25519.h>
#include <crypto_scalarmult_ed25519.h>
#include <crypto_scalarmult_ristretto255.h>
#include <crypto_shorthash_siphash24.h>
#include <crypto_sign_ed25519.h>
#include <crypto_stream_salsa20.h>
#include <crypto_verify_16.h>
#include <crypto_verify_32.h>
#include <crypto_verify_64.h>
#include <stdlib.h>
#include <string.h>
#include <utils.h>

/* A stub: the library's definition would link all of libsodium.  */
void
sodium_misuse (void)
{
  abort ();
}

static void
run_compare (size_t n)
{
  add_to_checksum (sodium_memcmp (secret, public_input, n));
  add_to_checksum (sodium_compare (secret, public_input, n));
  add_to_checksum (sodium_is_zero (secret, n));
}

static void
run_verify (size_t n)
{
  add_to_checksum (crypto_verify_16 (secret + n, public_input));
  add_to_checksum (crypto_verify_32 (secret + n, public_input));
  add_to_checksum (crypto_verify_64 (secret + n, public_input));
}

static void
run_arithmetic (size_t n)
{
  memcpy (out, secret, n);
  sodium_increment (out, n);
  sodium_add (out, secret + n, n);
  sodium_sub (out, public_input, n);
}

static void
run_padding (size_t n)
{
  size_t length;

  memcpy (out, secret, n);
  add_to_checksum (sodium_pad (&length, out, n, 64, BUFFER_SIZE));
  mark_secret (out, length);
  add_to_checksum (sodium_unpad (&length, out, length, 64));
  add_to_checksum (length);
}

static void
run_hex (size_t n)
{
  sodium_bin2hex ((char *)out, BUFFER_SIZE, secret, n);
}

static void
run_base64 (size_t n)
{
  sodium_bin2base64 ((char *)out, BUFFER_SIZE, secret, n,
                     sodium_base64_VARIANT_ORIGINAL);
  sodium_bin2base64 ((char *)out + BUFFER_SIZE / 2, BUFFER_SIZE / 2, secret, n,
                     sodium_base64_VARIANT_URLSAFE);
}

static void
run_sha512 (size_t n)
{
  crypto_hash_sha512 (out, secret, n);
}

static void
run_hmac (size_t n)
{
  crypto_auth_hmacsha256 (out, public_input, n, secret);
  add_to_checksum (
      crypto_auth_hmacsha256_verify (public_input, public_input, n, secret));
}

static void
run_blake2b (size_t n)
{
  crypto_generichash_blake2b (out, 64, secret, n, secret + n, 32);
}

static void
run_siphash (size_t n)
{
  crypto_shorthash_siphash24 (out, public_input, n, secret);
}

static void
run_salsa20 (size_t n)
{
  crypto_stream_salsa20_xor (out, secret + 32, n, public_input, secret);
}

static void
run_poly1305 (size_t n)
{
  crypto_onetimeauth_poly1305 (out, public_input, n, secret);
  add_to_checksum (crypto_onetimeauth_poly1305_verify (
      public_input, public_input, n, secret));
}

static void
run_chacha20_poly1305 (size_t n)
{
  crypto_aead_chacha20poly1305_ietf_encrypt (
      out, NULL, secret + 32, n, public_input, n, NULL, public_input, secret);
}

static void
run_x25519_base (size_t n)
{
  crypto_scalarmult_curve25519_base (out, secret + n);
}

static void
run_x25519 (size_t n)
{
  add_to_checksum (
      crypto_scalarmult_curve25519 (out, secret + n, public_input));
}

static void
run_ed25519_sign (size_t n)
{
  uint8_t public_key[32], private_key[64];

  crypto_sign_ed25519_seed_keypair (public_key, private_key, secret);
  crypto_sign_ed25519_detached (out, NULL, public_input, n, private_key);
}

static void
run_ed25519_multiply (size_t n)
{
  uint8_t point[32];

  crypto_core_ed25519_from_uniform (point, public_input);
  add_to_checksum (crypto_scalarmult_ed25519 (out, secret + n, point));
}

static void
run_scalars (size_t n)
{
  crypto_core_ed25519_scalar_reduce (out, secret + n);
  crypto_core_ed25519_scalar_mul (out + 32, out, secret);
  crypto_core_ed25519_scalar_negate (out + 64, out);
  crypto_core_ed25519_scalar_sub (out + 96, out, out + 32);
  add_to_checksum (crypto_core_ed25519_scalar_invert (out + 128, out));
}

static void
run_ristretto_hash (size_t n)
{
  crypto_core_ristretto255_from_hash (out, secret + n);
}

static void
run_ristretto_multiply (size_t n)
{
  add_to_checksum (crypto_scalarmult_ristretto255_base (out, secret + n));
}

const struct routine routines[] = { ROUTINE (compare, FAST_ROUNDS),
                                    ROUTINE (verify, FAST_ROUNDS),
                                    ROUTINE (arithmetic, FAST_ROUNDS),
                                    ROUTINE (padding, FAST_ROUNDS),
                                    ROUTINE (hex, FAST_ROUNDS),
                                    ROUTINE (base64, FAST_ROUNDS),
                                    ROUTINE (sha512, FAST_ROUNDS),
                                    ROUTINE (hmac, FAST_ROUNDS),
                                    ROUTINE (blake2b, FAST_ROUNDS),
                                    ROUTINE (siphash, FAST_ROUNDS),
                                    ROUTINE (salsa20, FAST_ROUNDS),
                                    ROUTINE (poly1305, FAST_ROUNDS),
                                    ROUTINE (chacha20_poly1305, FAST_ROUNDS),
                                    ROUTINE (x25519_base, SLOW_ROUNDS),
                                    ROUTINE (x25519, SLOW_ROUNDS),
                                    ROUTINE (ed25519_sign, SLOW_ROUNDS),
                                    ROUTINE (ed25519_multiply, SLOW_ROUNDS),
                                    ROUTINE (scalars, SLOW_ROUNDS),
                                    ROUTINE (ristretto_hash, SLOW_ROUNDS),
                                    ROUTINE (ristretto_multiply, SLOW_ROUNDS),
                                    { 0 } };
