/* The interface between harness.c and the routines of one library.  */

#ifndef HARNESS_H
#define HARNESS_H

#include <stddef.h>
#include <stdint.h>

enum
{
  BUFFER_SIZE = 1024
};

/* A routine reads SECRET, which is undefined for Memcheck, and PUBLIC_INPUT.
   It writes its results to OUT.  */
extern _Alignas (16) uint8_t secret[BUFFER_SIZE],
    public_input[BUFFER_SIZE], out[BUFFER_SIZE];

struct routine
{
  const char *name;

  /* N is a public length, from 1 to 200.  */
  void (*run) (size_t n);

  /* Enough calls to make the routine hot.  */
  int training_rounds;
};

/* The training rounds of a slow and of a fast routine.  */
enum
{
  SLOW_ROUNDS = 20,
  FAST_ROUNDS = 2000
};

#define ROUTINE(name, training_rounds) { #name, run_##name, training_rounds }

/* Terminated by an entry with a null name.  */
extern const struct routine routines[];

/* Mark the SIZE bytes at DATA as secret, or as public.  */
void mark_secret (const void *data, size_t size);
void mark_public (const void *data, size_t size);

/* Mark VALUE as public, and add it to the checksum of the results.  */
void add_to_checksum (uint64_t value);

#endif
