/* The constant-time routines of Mbed TLS that the check runs.  */

#include "harness.h"

#include <common.h>
#include <constant_time_internal.h>
#include <mbedtls/base64.h>
#include <mbedtls/bignum.h>
#include <mbedtls/chachapoly.h>
#include <mbedtls/constant_time.h>
#include <mbedtls/md.h>
#include <mbedtls/rsa.h>
#include <string.h>

static void
run_compare (size_t n)
{
  add_to_checksum (mbedtls_ct_memcmp (secret, public_input, n));
}

static void
run_masks (size_t n)
{
  for (size_t i = 0; i < n; i++)
    {
      add_to_checksum (mbedtls_ct_uint_mask (secret[i]));
      add_to_checksum (mbedtls_ct_size_mask (secret[i]));
      add_to_checksum (mbedtls_ct_mpi_uint_mask (secret[i]));
      add_to_checksum (mbedtls_ct_size_mask_ge (secret[i], public_input[i]));
      add_to_checksum (mbedtls_ct_size_bool_eq (secret[i], public_input[i]));
      add_to_checksum (mbedtls_ct_mpi_uint_lt (secret[i], public_input[i]));
      add_to_checksum (mbedtls_ct_uint_if (secret[i] & 1, public_input[i], n));
    }
}

static void
run_base64 (size_t n)
{
  size_t length;

  add_to_checksum (
      mbedtls_base64_encode (out, BUFFER_SIZE, &length, secret, n));
  for (size_t i = 0; i < length; i++)
    add_to_checksum (mbedtls_ct_base64_dec_value (out[i]));
}

static void
run_copy (size_t n)
{
  mbedtls_ct_memcpy_if_eq (out, public_input, n, secret[0], public_input[0]);
  mbedtls_ct_memcpy_offset (out + n, public_input, secret[1] & 15, 0, 15, n);
}

/* The data's length is secret, as in a padded TLS record.  */
static void
run_hmac (size_t n)
{
  mbedtls_md_context_t context;

  mbedtls_md_init (&context);
  add_to_checksum (mbedtls_md_setup (
      &context, mbedtls_md_info_from_type (MBEDTLS_MD_SHA256), 1));
  add_to_checksum (mbedtls_md_hmac_starts (&context, secret, 32));
  add_to_checksum (mbedtls_ct_hmac (&context, public_input, 13, secret,
                                    n + (secret[0] & 7), n, n + 7, out));
  mbedtls_md_free (&context);
}

static void
run_sha512 (size_t n)
{
  add_to_checksum (mbedtls_md (mbedtls_md_info_from_type (MBEDTLS_MD_SHA512),
                               secret, n, out));
}

static void
run_rsa_unpadding (size_t n)
{
  uint8_t block[128];
  size_t length;

  memcpy (block, secret, sizeof block);
  add_to_checksum (mbedtls_ct_rsaes_pkcs1_v15_unpadding (
      MBEDTLS_RSA_PRIVATE, block, sizeof block, out, n, &length));
  add_to_checksum (length);
}

static void
run_chacha20_poly1305 (size_t n)
{
  mbedtls_chachapoly_context context;

  mbedtls_chachapoly_init (&context);
  add_to_checksum (mbedtls_chachapoly_setkey (&context, secret));
  add_to_checksum (mbedtls_chachapoly_encrypt_and_tag (
      &context, n, public_input, public_input, n, secret + 32, out, out + n));
}

static void
read_number (mbedtls_mpi *number, const uint8_t *bytes, size_t n)
{
  mbedtls_mpi_init (number);
  add_to_checksum (mbedtls_mpi_read_binary (number, bytes, n));
}

static void
consume_number (mbedtls_mpi *number)
{
  for (size_t i = 0; i < number->n; i++)
    add_to_checksum (number->p[i]);
  mbedtls_mpi_free (number);
}

static void
run_conditional_assign (size_t n)
{
  mbedtls_mpi a, b;
  unsigned less;

  read_number (&a, secret, n);
  read_number (&b, public_input, n);
  add_to_checksum (mbedtls_mpi_lt_mpi_ct (&a, &b, &less));
  add_to_checksum (mbedtls_mpi_safe_cond_swap (&a, &b, less));
  add_to_checksum (mbedtls_mpi_safe_cond_assign (&a, &b, secret[n] & 1));
  consume_number (&a);
  consume_number (&b);
}

/* The sign and the magnitude of a secret integer are conditional expressions
   in the source, which only GCC's if-conversion makes branch-free.  Once LTO
   has inlined them, plain GCC has jumps too, so the call is indirect.  */
static void
run_signed_number (size_t n)
{
  typeof (mbedtls_mpi_lset) *volatile set_number = mbedtls_mpi_lset;
  mbedtls_mpi number;

  mbedtls_mpi_init (&number);
  for (size_t i = 0; i < n; i++)
    {
      add_to_checksum (set_number (&number, secret[i] - 128));
      add_to_checksum (number.s * number.p[0]);
    }
  mbedtls_mpi_free (&number);
}

/* The base is secret; the library does not hide the exponent's windows.  */
static void
run_power (size_t n)
{
  mbedtls_mpi base, exponent, modulus, power;

  public_input[63] |= 1;
  public_input[0] |= 0x80;
  read_number (&base, secret, 56);
  read_number (&exponent, public_input + 64, n < 32 ? n : 32);
  read_number (&modulus, public_input, 64);
  mbedtls_mpi_init (&power);
  add_to_checksum (
      mbedtls_mpi_exp_mod (&power, &base, &exponent, &modulus, NULL));
  consume_number (&power);
  consume_number (&modulus);
  consume_number (&exponent);
  consume_number (&base);
}

const struct routine routines[] = { ROUTINE (compare, FAST_ROUNDS),
                                    ROUTINE (masks, FAST_ROUNDS),
                                    ROUTINE (base64, FAST_ROUNDS),
                                    ROUTINE (copy, FAST_ROUNDS),
                                    ROUTINE (hmac, FAST_ROUNDS),
                                    ROUTINE (sha512, FAST_ROUNDS),
                                    ROUTINE (rsa_unpadding, FAST_ROUNDS),
                                    ROUTINE (chacha20_poly1305, FAST_ROUNDS),
                                    ROUTINE (conditional_assign, FAST_ROUNDS),
                                    ROUTINE (signed_number, FAST_ROUNDS),
                                    ROUTINE (power, SLOW_ROUNDS),
                                    { 0 } };
