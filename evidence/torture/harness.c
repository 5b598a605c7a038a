/* Usage: PROGRAM [training]
   The main function of a generated program.  It calls each kernel many times
   on each input distribution, and prints a checksum for each pair.  Training
   uses only the first distribution, in which no arguments alias and the rare
   paths are rare.  */

#include "kernels.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum
{
  N_CALLS = 150,
  STATE_SIZE = 64,
  BUFFER_SIZE = 200,
  HEAP_SIZE = TABLE_SIZE + 2 * REACH
};

/* An input distribution: the probabilities of four events, in percent.  */
struct distribution
{
  int overlap, rare_byte, common_byte, short_loop;
};

static const struct distribution distributions[] = {
  { 0, 1, 60, 0 },   { 90, 0, 60, 60 }, { 90, 2, 0, 20 },
  { 50, 40, 0, 20 }, { 70, 1, 97, 50 },
};

static const u64 read_only_state[STATE_SIZE / 8] = { 1, 2, 3, 4, 5, 6 };
static unsigned short random_state[3];
static u8 *heap, *states, *buffer;
static void *punned_storage;
static u64 checksum;

u32
random_below (u32 limit)
{
  return nrand48 (random_state) % limit;
}

int
random_event_p (int percent)
{
  return (int)random_below (100) < percent;
}

u64
hash_value (u64 value)
{
  checksum = (checksum ^ checksum >> 29 ^ value) * 0x9e3779b97f4a7c15;
  return checksum;
}

static void
hash_bytes (const void *bytes, size_t size)
{
  for (size_t i = 0; i < size / 8; i++)
    hash_value (((const loose64 *)bytes)[i]);
}

void
observe (u64 value)
{
  hash_value (value);
  hash_bytes (states, 2 * STATE_SIZE);
  hash_bytes (punned_storage, 16);
}

u32
disturb (u64 value)
{
  observe (value);
  for (int i = 0; i < 2 * STATE_SIZE; i += 8)
    *(loose64 *)(states + i) += checksum;
  return checksum >> 32;
}

/* Return the address of an array that N iterations may extend into the state
   or the table of KERNEL.  Most often the overlap is minimal or just absent,
   which tests the bounds of a runtime alias check.  */
static void *
choose_overlapping_array (const struct kernel *kernel, u32 n)
{
  u8 *target = random_event_p (70) ? states : (u8 *)kernel->table + REACH;
  u32 stride = (1 + random_below (2)) << random_below (4);
  u32 distance = stride * (random_event_p (50) ? n : random_below (n + 1));
  u32 overlap_size = random_below (6 * kernel->word_size + 8);

  return target - (distance & -kernel->alignment)
         + (overlap_size & -kernel->alignment);
}

static void
fill_data (u8 *data, const struct distribution *distribution, u8 common_value)
{
  for (int i = 0; i < 2 * MAX_TRIPS; i++)
    data[i] = random_event_p (distribution->rare_byte) ? 250 + random_below (6)
              : random_event_p (distribution->common_byte)
                  ? common_value
                  : random_below (250);
}

static struct call
generate_call (const struct kernel *kernel,
               const struct distribution *distribution)
{
  static const u32 masks[] = { 0, 1, 3 };
  int overlap = distribution->overlap;
  u8 *disjoint_array = heap + TABLE_SIZE;
  struct call call = { .s = states,
                       .integer = punned_storage,
                       .next = buffer,
                       .start = buffer,
                       .end = buffer + BUFFER_SIZE };

  call.n = random_event_p (distribution->short_loop) ? random_below (8)
                                                     : 64 + random_below (64);
  call.k = random_below (1 << 16);
  call.t = random_event_p (overlap / 3) ? states : states + STATE_SIZE;
  call.p = random_event_p (overlap) ? choose_overlapping_array (kernel, call.n)
                                    : disjoint_array;
  call.q = random_event_p (overlap / 3)
               ? choose_overlapping_array (kernel, call.n)
               : disjoint_array + REACH;
  call.one = random_event_p (overlap / 3)
                 ? states + random_below (6) * kernel->word_size
                 : disjoint_array + 64;
  call.real = (double *)punned_storage + !random_event_p (overlap);
  call.mask = overlap ? masks[random_below (3)] : 3;
  call.guarded = call.mask == 3   ? states + STATE_SIZE
                 : call.mask == 1 ? (void *)read_only_state
                                  : NULL;
  return call;
}

static void
run_kernel (int index, const struct distribution *distribution)
{
  const struct kernel *kernel = kernels[index];
  u8 data[2 * MAX_TRIPS];

  for (int i = 0; i < N_CALLS; i++)
    {
      struct call call = generate_call (kernel, distribution);

      if (i % 4 == 0)
        fill_data (data, distribution,
                   distribution->overlap ? random_below (250)
                                         : 37U * index + 3);
      call.data = data;
      observe (kernel->run (&call));
      hash_value (call.next - buffer);
      hash_bytes ((u8 *)kernel->table + REACH, STATE_SIZE);
      if (i % 10 == 9)
        {
          hash_bytes (heap, HEAP_SIZE);
          hash_bytes (kernel->table, TABLE_SIZE);
          hash_bytes (buffer, BUFFER_SIZE);
        }

      /* Otherwise the states would converge to 0.  */
      disturb (i);
    }
}

int
main (int argc, char **argv)
{
  int n_distributions = argc > 1 && strcmp (argv[1], "training") == 0
                            ? 1
                            : sizeof distributions / sizeof *distributions;

  heap = calloc (HEAP_SIZE, 1);
  buffer = calloc (BUFFER_SIZE, 1);
  punned_storage = calloc (2, 8);
  if (!heap || !buffer || !punned_storage)
    abort ();
  states = heap + REACH;
  for (int i = 0; i < n_distributions; i++)
    for (int index = 0; kernels[index]; index++)
      {
        run_kernel (index, &distributions[i]);
        printf ("kernel %d, input %d: %016llx\n", index, i,
                (unsigned long long)checksum);
      }
  return 0;
}
