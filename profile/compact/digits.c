/* Integers in the digits of base64url, none of which JSON escapes.  A
   variable-length number has five bits in each digit; the sixth bit says that
   another digit follows.  */

#include "profile/compact/digits.h"

#include <limits.h>
#include <string.h>

enum
{
  RADIX = 1 << SP_DIGIT_BITS,
  NUMBER_BITS_PER_DIGIT = SP_DIGIT_BITS - 1,
  CONTINUATION_BIT = 1 << NUMBER_BITS_PER_DIGIT,
  MAX_NUMBER_BITS = 35
};

static const char alphabet[RADIX + 1]
    = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";

void
sp_format_digits (char *digits, uint64_t value, int n_digits)
{
  for (int i = 0; i < n_digits; i++, value /= RADIX)
    digits[i] = alphabet[value % RADIX];
}

void
sp_write_digits (FILE *stream, uint64_t value, int n_digits)
{
  for (int i = 0; i < n_digits; i++, value /= RADIX)
    fputc (alphabet[value % RADIX], stream);
}

static int
read_digit (struct sp_digit_reader *reader)
{
  const char *digit = memchr (alphabet, *reader->next, RADIX);

  reader->failed |= !digit;
  if (!digit || reader->failed)
    return 0;
  reader->next++;
  return (int)(digit - alphabet);
}

uint64_t
sp_read_digits (struct sp_digit_reader *reader, int n_digits)
{
  uint64_t value = 0;

  for (int i = 0; i < n_digits; i++)
    value |= (uint64_t)read_digit (reader) << (i * SP_DIGIT_BITS);
  return value;
}

void
sp_write_number (FILE *stream, int value)
{
  for (; value >= CONTINUATION_BIT; value /= CONTINUATION_BIT)
    sp_write_digits (stream, value % CONTINUATION_BIT + CONTINUATION_BIT, 1);
  sp_write_digits (stream, value, 1);
}

int
sp_read_number (struct sp_digit_reader *reader)
{
  int64_t value = 0;

  for (int shift = 0; shift < MAX_NUMBER_BITS; shift += NUMBER_BITS_PER_DIGIT)
    {
      int digit = read_digit (reader);

      value |= (int64_t)(digit % CONTINUATION_BIT) << shift;
      if (digit < CONTINUATION_BIT && value <= INT_MAX)
        return (int)value;
    }
  reader->failed = true;
  return 0;
}

bool
sp_field_has_digits_p (const struct sp_digit_reader *reader)
{
  return !reader->failed && *reader->next != ' ' && *reader->next != '\0';
}

void
sp_end_field (struct sp_digit_reader *reader)
{
  reader->failed |= sp_field_has_digits_p (reader);
  reader->next += *reader->next == ' ';
}
