/* Exact arithmetic on counts, in 64 bits where possible and otherwise with
   GMP.  The wide count SP_MIN_WIDE_COUNT + I refers to element I of a global
   table.  */

#include "profile/counts.h"

#include "support/memory.h"

#include <gmp.h>
#include <pthread.h>
#include <string.h>

enum
{
  NARROW_BITS = 61, /* A shifted count is not wide even if rounded up.  */
  MAX_DIGITS = 100
};

static const char *const count_keys[]
    = { "runs",    "peak",        "gcov.runs",    "gcov.peak",
        "weights", "value.count", "target.count", "context.counts",
        "phases",  "tests.runs",  "tests.peak",   "total" };

/* The values of the wide counts.  */
static mpz_t *wide_counts;
static size_t n_wide_counts;
static pthread_mutex_t wide_counts_lock = PTHREAD_MUTEX_INITIALIZER;

/* Initialize NUMBER to the value of COUNT.  */
static void
init_number (mpz_t number, int64_t count)
{
  pthread_mutex_lock (&wide_counts_lock);
  if (count >= SP_MIN_WIDE_COUNT
      && (size_t)(count - SP_MIN_WIDE_COUNT) < n_wide_counts)
    mpz_init_set (number, wide_counts[count - SP_MIN_WIDE_COUNT]);
  else
    mpz_init_set_si (number, count);
  pthread_mutex_unlock (&wide_counts_lock);
}

/* Return NUMBER as a count, wide if necessary.  This consumes NUMBER.  */
static int64_t
intern_number (mpz_t number)
{
  int64_t count = mpz_get_si (number);

  if (mpz_cmp_si (number, SP_MIN_WIDE_COUNT) < 0)
    {
      mpz_clear (number);
      return count;
    }
  pthread_mutex_lock (&wide_counts_lock);
  count = SP_MIN_WIDE_COUNT + (int64_t)n_wide_counts;
  **SP_APPEND (wide_counts, n_wide_counts) = *number;
  pthread_mutex_unlock (&wide_counts_lock);
  return count;
}

bool
sp_add_count (int64_t *sum, int64_t count, int64_t weight,
              struct sp_error *error)
{
  int64_t result;
  mpz_t total, term;

  if (count == 0 || weight == 0)
    return true;
  if (!__builtin_mul_overflow (count, weight, &result)
      && !__builtin_add_overflow (*sum, result, &result)
      && result < SP_MIN_WIDE_COUNT)
    {
      *sum = result;
      return true;
    }

  init_number (total, *sum);
  init_number (term, count);
  mpz_mul_si (term, term, weight);
  mpz_add (total, total, term);
  mpz_clear (term);
  if (mpz_sizeinbase (total, 10) > MAX_DIGITS)
    {
      mpz_clear (total);
      return sp_set_error (
          error,
          "a count would have about %d digits, the maximum in "
          "a profile: use smaller weights",
          MAX_DIGITS);
    }
  *sum = intern_number (total);
  return true;
}

int64_t
sp_get_max_count (int64_t a, int64_t b)
{
  mpz_t first, second;

  init_number (first, a);
  init_number (second, b);
  int order = mpz_cmp (first, second);
  mpz_clears (first, second, nullptr);
  return order > 0 ? a : b;
}

int
sp_count_excess_bits (int64_t count)
{
  mpz_t number;

  if (count < SP_MIN_WIDE_COUNT)
    return 0;
  init_number (number, count);
  int bits = (int)mpz_sizeinbase (number, 2);
  mpz_clear (number);
  return bits - NARROW_BITS;
}

int64_t
sp_shift_count (int64_t count, int bits)
{
  mpz_t number;

  init_number (number, count);
  mpz_cdiv_q_2exp (number, number, bits);
  return intern_number (number);
}

/* Return a new replacement for VALUE, or null to keep it.  */
typedef json_t *converter (const json_t *value);

static json_t *
decode_count (const json_t *value)
{
  const char *digits = json_string_value (value);
  size_t length = json_string_length (value);
  mpz_t number;

  if (json_integer_value (value) >= SP_MIN_WIDE_COUNT)
    mpz_init_set_si (number, json_integer_value (value));
  else if (length > 0 && length <= MAX_DIGITS
           && strspn (digits, "0123456789") == length)
    mpz_init_set_str (number, digits, 10);
  else
    return nullptr;
  return json_integer (intern_number (number));
}

static json_t *
encode_count (const json_t *value)
{
  char digits[MAX_DIGITS + 2];
  mpz_t number;

  if (json_integer_value (value) < SP_MIN_WIDE_COUNT)
    return nullptr;
  init_number (number, json_integer_value (value));
  json_t *encoded = mpz_fits_slong_p (number)
                        ? json_integer (mpz_get_si (number))
                        : json_string (mpz_get_str (digits, 10, number));
  mpz_clear (number);
  return encoded;
}

static void
convert_counts (json_t *object, converter *convert)
{
  for (int k = 0; k < SP_LENGTH (count_keys); k++)
    {
      json_t *member = json_object_get (object, count_keys[k]), *converted;

      if ((converted = convert (member)))
        json_object_set_new (object, count_keys[k], converted);
      else
        for (size_t i = 0; i < json_array_size (member); i++)
          if ((converted = convert (json_array_get (member, i))))
            json_array_set_new (member, i, converted);
    }
}

void
sp_decode_counts (json_t *object)
{
  convert_counts (object, decode_count);
}

void
sp_encode_counts (json_t *object)
{
  convert_counts (object, encode_count);
}
