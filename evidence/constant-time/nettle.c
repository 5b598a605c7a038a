/* The constant-time routines of Nettle that the check runs.  */

#include "harness.h"

#include <chacha-poly1305.h>
#include <curve25519.h>
#include <curve448.h>
#include <ecc-internal.h>
#include <ecdsa.h>
#include <eddsa.h>
#include <hmac.h>
#include <memops.h>
#include <pkcs1-internal.h>
#include <string.h>

static void
run_compare (size_t n)
{
  add_to_checksum (memeql_sec (secret, public_input, n));
}

static void
run_copy (size_t n)
{
  cnd_memcpy (secret[0] & 1, out, public_input, n);
  memxor3 (out + n, secret, public_input + 1, n);
}

static void
run_rsa_unpadding (size_t n)
{
  size_t length = n;

  add_to_checksum (_pkcs1_sec_decrypt (n, out, 256, secret));
  add_to_checksum (
      _pkcs1_sec_decrypt_variable (&length, out + n, 256, secret));
  add_to_checksum (length);
}

static void
run_chacha20_poly1305 (size_t n)
{
  struct chacha_poly1305_ctx context;

  chacha_poly1305_set_key (&context, secret);
  chacha_poly1305_set_nonce (&context, public_input);
  chacha_poly1305_update (&context, n, public_input);
  chacha_poly1305_encrypt (&context, n, out, secret + 32);
  chacha_poly1305_digest (&context, 16, out + n);
}

static void
run_hmac (size_t n)
{
  struct hmac_sha512_ctx context;

  hmac_sha512_set_key (&context, n, secret);
  hmac_sha512_update (&context, n, public_input);
  hmac_sha512_digest (&context, 64, out);
}

static void
run_x25519_base (size_t n)
{
  curve25519_mul_g (out, secret + n);
}

static void
run_x25519 (size_t n)
{
  curve25519_mul (out, secret + n, public_input);
}

static void
run_x448 (size_t n)
{
  curve448_mul (out, secret + n, public_input);
}

static void
run_ed25519_sign (size_t n)
{
  ed25519_sha512_public_key (out, secret);
  ed25519_sha512_sign (out, secret, n, public_input, out + 32);
}

enum
{
  LIMB_COUNT = 8
};

static mp_limb_t scratch[4096];

/* Sign with a secret key and nonce.  */
static void
sign_message (const struct ecc_curve *curve, size_t n)
{
  mp_limb_t inputs[2 * LIMB_COUNT], signature[4 * LIMB_COUNT] = { 0 };

  memcpy (inputs, secret + n, sizeof inputs);
  ecc_ecdsa_sign (curve, inputs, inputs + LIMB_COUNT, 32, public_input,
                  signature, signature + 2 * LIMB_COUNT, scratch);
  memcpy (out, signature, sizeof signature);
}

/* Multiply a public point by a secret, as in a key exchange.  */
static void
exchange_keys (const struct ecc_curve *curve, size_t n)
{
  mp_limb_t scalar[LIMB_COUNT], point[3 * LIMB_COUNT],
      affine[3 * LIMB_COUNT] = { 0 };

  memcpy (scalar, public_input, sizeof scalar);
  curve->mul_g (curve, point, scalar, scratch);
  curve->h_to_a (curve, 0, affine, point, scratch);
  memcpy (scalar, secret + n, sizeof scalar);
  curve->mul (curve, point, scalar, affine, scratch);
  curve->h_to_a (curve, 0, affine, point, scratch);
  memcpy (out, affine, sizeof affine);
}

static void
run_p256_sign (size_t n)
{
  sign_message (nettle_get_secp_256r1 (), n);
}

static void
run_p384_sign (size_t n)
{
  sign_message (nettle_get_secp_384r1 (), n);
}

static void
run_p256_exchange (size_t n)
{
  exchange_keys (nettle_get_secp_256r1 (), n);
}

static void
run_p384_exchange (size_t n)
{
  exchange_keys (nettle_get_secp_384r1 (), n);
}

const struct routine routines[] = { ROUTINE (compare, FAST_ROUNDS),
                                    ROUTINE (copy, FAST_ROUNDS),
                                    ROUTINE (rsa_unpadding, FAST_ROUNDS),
                                    ROUTINE (chacha20_poly1305, FAST_ROUNDS),
                                    ROUTINE (hmac, FAST_ROUNDS),
                                    ROUTINE (x25519_base, SLOW_ROUNDS),
                                    ROUTINE (x25519, SLOW_ROUNDS),
                                    ROUTINE (x448, SLOW_ROUNDS),
                                    ROUTINE (ed25519_sign, SLOW_ROUNDS),
                                    ROUTINE (p256_sign, SLOW_ROUNDS),
                                    ROUTINE (p384_sign, SLOW_ROUNDS),
                                    ROUTINE (p256_exchange, SLOW_ROUNDS),
                                    ROUTINE (p384_exchange, SLOW_ROUNDS),
                                    { 0 } };
