/* Helpers for the main functions of library benchmarks, in C and C++.  */

#ifndef DRIVER_H
#define DRIVER_H

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define CHECK(condition)                                                      \
  ((condition) ? (void)0 : check_failed (#condition, __FILE__, __LINE__))

static inline void
check_failed (const char *condition, const char *file, int line)
{
  fprintf (stderr, "%s:%d: failed: %s\n", file, line, condition);
  exit (EXIT_FAILURE);
}

/* Return the contents of file NAME, followed by a NUL, and store their length
   in *SIZE.  */
static inline char *
read_file (const char *name, size_t *size)
{
  FILE *file = fopen (name, "rb");
  CHECK (file && fseek (file, 0, SEEK_END) == 0);
  *size = ftell (file);
  CHECK (fseek (file, 0, SEEK_SET) == 0);
  char *data = (char *)calloc (*size + 1, 1);
  CHECK (data && fread (data, 1, *size, file) == *size);
  fclose (file);
  return data;
}

#endif
