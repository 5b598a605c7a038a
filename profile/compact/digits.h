/* The text encoding of a compact record: integers in base-64 digits, in fields
   that are separated by spaces.  */

#ifndef SP_PROFILE_COMPACT_DIGITS_H
#define SP_PROFILE_COMPACT_DIGITS_H

#include <stdint.h>
#include <stdio.h>

enum
{
  SP_DIGIT_BITS = 6
};

/* A position in encoded text.  FAILED becomes true at the first malformed
   input, and stays true; every later read returns 0.  */
struct sp_digit_reader
{
  const char *next;
  bool failed;
};

/* Write the low bits of VALUE as exactly N_DIGITS digits, the least
   significant first, and read them back.  */
void sp_write_digits (FILE *stream, uint64_t value, int n_digits);
uint64_t sp_read_digits (struct sp_digit_reader *reader, int n_digits);

/* Store the digits that sp_write_digits would write at DIGITS.  */
void sp_format_digits (char *digits, uint64_t value, int n_digits);

/* Write the nonnegative VALUE in as few digits as it needs, and read it back.
   A value below 32 takes one digit.  */
void sp_write_number (FILE *stream, int value);
int sp_read_number (struct sp_digit_reader *reader);

/* Map 0, -1, 1, -2, ... to 0, 1, 2, 3, ..., and back.  */
static inline int
sp_encode_zigzag (int value)
{
  return value < 0 ? -2 * (value + 1) + 1 : 2 * value;
}

static inline int
sp_decode_zigzag (int number)
{
  return number % 2 ? -(number / 2) - 1 : number / 2;
}

/* Return true if READER has not failed, and its field has more digits.  */
bool sp_field_has_digits_p (const struct sp_digit_reader *reader);

/* Advance READER to the next field.  It fails if the current one has unread
   digits.  The fields after the end of the text are empty.  */
void sp_end_field (struct sp_digit_reader *reader);

#endif
