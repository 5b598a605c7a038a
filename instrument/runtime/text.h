/* SPDX-License-Identifier: 0BSD

   String formatting and matching without the C library.  */

#ifndef SP_INSTRUMENT_RUNTIME_TEXT_H
#define SP_INSTRUMENT_RUNTIME_TEXT_H

#include <stddef.h>

/* Copy TEXT to CURSOR, truncated to end before END, and return the address of
   the terminating null.  */
static inline char *
append_text (char *cursor, const char *end, const char *text)
{
  while (*text && cursor < end - 1)
    *cursor++ = *text++;
  *cursor = '\0';
  return cursor;
}

/* Like append_text, for the digits of NUMBER in BASE, which is 10 or 16.  */
static inline char *
append_number (char *cursor, const char *end, unsigned long long number,
               unsigned base)
{
  char digits[24];
  int first = sizeof digits - 1;

  digits[first] = '\0';
  do
    digits[--first] = "0123456789abcdef"[number % base];
  while (number /= base);
  return append_text (cursor, end, digits + first);
}

/* Return what follows PREFIX in TEXT, or null if TEXT lacks PREFIX.  */
static inline const char *
skip_prefix (const char *text, const char *prefix)
{
  while (*prefix && *prefix == *text)
    prefix++, text++;
  return *prefix ? NULL : text;
}

#endif
