/* The main function of the constant-time check, after Langley's ctgrind:
   Memcheck reports each jump and address that depends on undefined data, so
   secrets are marked as undefined.

   For each routine, print its name, a checksum of its results, and its number
   of leaks, which is the number of errors that Memcheck reported.  With any
   argument, do a training run instead.  */

#include "harness.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <valgrind/memcheck.h>

_Alignas (16) uint8_t secret[BUFFER_SIZE],
    public_input[BUFFER_SIZE], out[BUFFER_SIZE];
static uint64_t checksum;

void
mark_secret (const void *data, size_t size)
{
  (void)VALGRIND_MAKE_MEM_UNDEFINED (data, size);
}

void
mark_public (const void *data, size_t size)
{
  (void)VALGRIND_MAKE_MEM_DEFINED (data, size);
}

void
add_to_checksum (uint64_t value)
{
  mark_public (&value, sizeof value);
  checksum = checksum * 1000003 + value;
}

/* If IS_TRAINING, all secret bytes are equal.  Conditions on them then look
   fully biased, which is when a compiler prefers a jump to a conditional
   move.  */
static void
fill_buffers (int is_training)
{
  for (int i = 0; i < BUFFER_SIZE; i++)
    {
      public_input[i] = lrand48 ();
      secret[i] = is_training ? 1 : lrand48 ();
    }
  memset (out, 0, sizeof out);
  mark_secret (secret, sizeof secret);
}

int
main (int argc, char **argv __attribute__ ((unused)))
{
  static const size_t lengths[] = { 1, 32, 200 };
  int is_training = argc > 1;

  for (const struct routine *routine = routines; routine->name; routine++)
    {
      unsigned initial_error_count = VALGRIND_COUNT_ERRORS;

      checksum = 0;
      for (size_t i = 0; i < sizeof lengths / sizeof *lengths; i++)
        {
          fill_buffers (is_training);
          for (int round = is_training ? routine->training_rounds : 1;
               round > 0; round--)
            routine->run (lengths[i]);
          for (int j = 0; j < BUFFER_SIZE; j++)
            add_to_checksum (out[j]);
        }
      printf ("%s %016llx %u\n", routine->name, (unsigned long long)checksum,
              VALGRIND_COUNT_ERRORS - initial_error_count);
    }
  return 0;
}
