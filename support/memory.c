/* Checked allocation, and arrays that grow by doubling.  */

#include "support/memory.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

void *
sp_check_allocation (void *memory)
{
  if (!memory)
    {
      fputs ("staticprof: out of memory\n", stderr);
      abort ();
    }
  return memory;
}

void *
sp_allocate_array (size_t count, size_t size)
{
  return sp_check_allocation (calloc (count ? count : 1, size));
}

/* The capacity is implicit: it is COUNT rounded up to a power of two.  */
void *
sp_grow_array (void *array, size_t count, size_t size)
{
  if ((count & (count - 1)) == 0)
    array = sp_check_allocation (
        reallocarray (array, count ? 2 * count : 1, size));
  memset ((char *)array + count * size, 0, size);
  return array;
}

char *
sp_copy_string (const char *text)
{
  return text ? sp_check_allocation (strdup (text)) : nullptr;
}

char *
sp_format (const char *format, ...)
{
  va_list arguments;
  char *text;

  va_start (arguments, format);
  int length = vasprintf (&text, format, arguments);
  va_end (arguments);
  return sp_check_allocation (length < 0 ? nullptr : text);
}
