/* Common C idioms for branch-free selection, including conditional expressions
   that rely on the if-conversion of -O2.  */

#include "harness.h"

#include <stdio.h>
#include <stdio_ext.h>
#include <stdlib.h>

static uint64_t
load_word (const uint8_t *bytes, size_t i)
{
  uint64_t value;

  __builtin_memcpy (&value, bytes + i, sizeof value);
  return value;
}

static void
run_compare (size_t n)
{
  unsigned difference = 0;

  for (size_t i = 0; i < n; i++)
    difference |= secret[i] ^ public_input[i];
  add_to_checksum (difference == 0);
}

static void
run_masked_swap (size_t n)
{
  uint8_t mask = -(secret[0] & 1);

  for (size_t i = 0; i < n; i++)
    {
      uint8_t change = mask & (public_input[i] ^ secret[i]);

      out[2 * i] = public_input[i] ^ change;
      out[2 * i + 1] = secret[i] ^ change;
    }
}

static void
run_scan_table (size_t n)
{
  uint64_t result = 0;

  for (size_t i = 0; i < n; i++)
    result |= load_word (public_input, i) & -(uint64_t)(i == secret[0]);
  add_to_checksum (result);
}

static void
run_select (size_t n)
{
  uint64_t state = 1;

  for (size_t i = 0; i < n; i++)
    {
      uint64_t other = load_word (public_input, i);

      state = 3 * (secret[i] & 1 ? state : other);
    }
  add_to_checksum (state);
}

static void
run_reduce (size_t n)
{
  uint64_t modulus = load_word (public_input, 0) >> 2, sum = 0;

  for (size_t i = 0; i < n; i++)
    {
      sum += load_word (secret, i) >> 3;
      sum = sum >= modulus ? sum - modulus : sum;
    }
  add_to_checksum (sum);
}

static void
run_multiply_in_field (size_t n)
{
  uint64_t x = load_word (secret, 0);

  for (size_t i = 0; i < n; i++)
    x = x >> 63 ? x << 1 ^ 0x1b : x << 1;
  add_to_checksum (x);
}

static void
run_find_padding (size_t n)
{
  size_t last = 0;

  for (size_t i = 0; i < n; i++)
    last = secret[i] == 0x80 ? i : last;
  add_to_checksum (last);
}

/* The lengths of these calls are public, but their data is not.  */
static void
run_copy_secret (size_t n)
{
  for (size_t i = 0; i < n; i++)
    {
      size_t size = public_input[i] % 24;

      __builtin_memcpy (out + i, secret + i, size);
      __builtin_memmove (out + i + 1, out + i, size);
      __builtin_memset (out + 2 * i, secret[i], size);
    }
}

/* The select shares its condition with a comparison of public strings.  */
static void
run_select_after_strcmp (size_t n)
{
  static const char *const names[] = { "aes", "chacha", "des", "salsa" };
  uint64_t state = 1;

  for (size_t i = 0; i < n; i++)
    {
      int order = __builtin_strcmp (names[public_input[i] % 4], names[n % 4]);
      uint64_t other = load_word (public_input, i);

      state = 3 * ((order > 0) & secret[i] ? state : other);
    }
  add_to_checksum (state);
}

struct mixer
{
  unsigned flag, first, second, position;
};

__attribute__ ((noinline, used)) static void
reset_position (struct mixer *mixer)
{
  mixer->position = 0;
}

/* A rare call keeps the fields of MIXER in memory.  Without their loads and
   stores, the path between the selects on the flag is short enough to
   thread.  */
__attribute__ ((noinline, used)) static unsigned
mix_fields (struct mixer *mixer, size_t n, unsigned key)
{
  unsigned x = secret[0];

  for (size_t i = 0; i < n; i++)
    {
      if (__builtin_expect (public_input[i] == 255, 0))
        reset_position (mixer);
      if (mixer->flag)
        mixer->flag = 1, x += 2;
      else
        mixer->flag = 0, x ^= 9;
      x = key ? x * 3 : x + 7;
      mixer->first ^= x;
      mixer->position++;
      x = mixer->flag ? x * 3 : x + 7;
      mixer->second ^= x;
    }
  return x;
}

static void
run_select_in_fields (size_t n)
{
  struct mixer mixer = { .flag = secret[1] & 1 };

  add_to_checksum (mix_fields (&mixer, n, secret[2] & 1));
  add_to_checksum (mixer.first + mixer.second);
}

/* The secret stays in the buffer of the stream.  */
static void
run_write_secret (size_t n)
{
  FILE *stream = fopen ("/dev/null", "w");

  if (!stream)
    abort ();
  putc (' ', stream);
  for (size_t i = 0; i < n; i++)
    {
      putc (secret[i], stream);
      fwrite (secret + i, 1, public_input[i] % 8, stream);
    }
  __fpurge (stream);
  fclose (stream);
}

#define SCRAMBLE(x, y, factor)                                                \
  x = x * (factor) + (y >> 3), y = (y ^ x) * 91 + (x >> 7), x ^= y << 3

/* These two are too large for plain GCC to inline.  */
uint64_t
scramble_and_select (uint8_t condition, uint64_t x, uint64_t y)
{
  SCRAMBLE (x, y, 77), SCRAMBLE (x, y, 177), SCRAMBLE (x, y, 79);
  return condition ? x : y;
}

uint64_t
select_and_scramble (uint8_t condition, uint64_t x, uint64_t y)
{
  x = condition ? x : y;
  SCRAMBLE (x, y, 77), SCRAMBLE (x, y, 177), SCRAMBLE (x, y, 79);
  return x + y;
}

static void
run_adjacent_selects (size_t n)
{
  uint64_t state = 1;

  for (size_t i = 0; i < n; i++)
    {
      uint64_t other = load_word (public_input, i);

      state = select_and_scramble (
          secret[i], scramble_and_select (secret[i], state, i), other);
    }
  add_to_checksum (state);
}

/* Plain GCC if-converts both conditions together, and their shared arm.  The
   second is unpredictable in training.  */
static void
run_select_on_either (size_t n)
{
  uint64_t result = 0;

  for (size_t i = 0; i < n; i++)
    {
      uint64_t word = load_word (public_input, i);

      if ((secret[i] == 7) | ((word ^ secret[0]) >> 7 & 1))
        result = word;
    }
  add_to_checksum (result);
}

/* The product of secret complex numbers, in vectors of two floats.  */
static void
run_multiply_pairs (size_t n)
{
  typedef float pair __attribute__ ((vector_size (8)));

  for (size_t i = 0; i < n; i++)
    {
      pair a = { secret[i], secret[i + 1] }, b = { public_input[i], 3 };
      pair product = (a + b) * (pair){ a[1], a[0] } - b * a;

      __builtin_memcpy (out + 4 * i, &product, sizeof product);
    }
}

const struct routine routines[] = { ROUTINE (compare, FAST_ROUNDS),
                                    ROUTINE (masked_swap, FAST_ROUNDS),
                                    ROUTINE (scan_table, FAST_ROUNDS),
                                    ROUTINE (select, FAST_ROUNDS),
                                    ROUTINE (reduce, FAST_ROUNDS),
                                    ROUTINE (multiply_in_field, FAST_ROUNDS),
                                    ROUTINE (find_padding, FAST_ROUNDS),
                                    ROUTINE (copy_secret, FAST_ROUNDS),
                                    ROUTINE (select_after_strcmp, FAST_ROUNDS),
                                    ROUTINE (select_in_fields, FAST_ROUNDS),
                                    ROUTINE (write_secret, FAST_ROUNDS),
                                    ROUTINE (adjacent_selects, FAST_ROUNDS),
                                    ROUTINE (select_on_either, FAST_ROUNDS),
                                    ROUTINE (multiply_pairs, FAST_ROUNDS),
                                    { 0 } };
