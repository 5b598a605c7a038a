/* Runs every kernel that is linked in.  It is compiled without the plugin.

     harness TRIPS CALLS HASH_TRIPS    a training run
     harness                           the measurement, under Callgrind

   The measurement makes one Callgrind dump for each kernel and workload, and
   prints the dump's label and a checksum of the kernel's results.  */

#include "kernel.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <valgrind/callgrind.h>

/* NOLINTNEXTLINE(bugprone-reserved-identifier) */
extern const struct kernel __start_kernels[], __stop_kernels[];

/* Every kernel's type, but for the targets of its pointers.  */
typedef uint64_t kernel_function (void *, const void *, const void *, int,
                                  int);

/* One call for each trip count from MIN_TRIPS to MAX_TRIPS.  */
static const struct workload
{
  const char *name;
  int min_trips, max_trips, rare;
} workloads[] = {
  { "short", 1, 16, 0 },
  { "short-rare", 1, 16, 1 },
  { "long", 1001, 1002, 0 },
  { "long-rare", 1001, 1002, 1 },
};

static union __attribute__ ((aligned (64))) array
{
  uint8_t bytes[ELEMENT_COUNT];
  uint16_t halves[ELEMENT_COUNT];
  uint32_t words[ELEMENT_COUNT];
  uint64_t longs[ELEMENT_COUNT];
  float floats[ELEMENT_COUNT];
  double doubles[ELEMENT_COUNT];
} output, first_input, second_input;

long hash_trips = 1;

static void
fill_array (union array *array, const struct kernel *kernel, uint32_t seed)
{
  for (int i = 0; i < ELEMENT_COUNT; i++)
    {
      seed = seed * 1664525 + 1013904223;

      uint8_t value = 1 + (seed >> 16) % 100;
      if (kernel->is_floating && kernel->element_size == sizeof (float))
        array->floats[i] = value;
      else if (kernel->is_floating)
        array->doubles[i] = value;
      else if (kernel->element_size == sizeof (uint8_t))
        array->bytes[i] = value;
      else if (kernel->element_size == sizeof (uint16_t))
        array->halves[i] = value;
      else if (kernel->element_size == sizeof (uint32_t))
        array->words[i] = value;
      else
        array->longs[i] = value;
    }
}

static void
initialize_arrays (const struct kernel *kernel)
{
  static const struct kernel *filled_for;

  if (!filled_for || filled_for->element_size != kernel->element_size
      || filled_for->is_floating != kernel->is_floating)
    {
      fill_array (&first_input, kernel, 1);
      fill_array (&second_input, kernel, 2);
      filled_for = kernel;
    }
  memset (&output, 0, (size_t)ELEMENT_COUNT * kernel->element_size);
}

static uint64_t
call_kernel (const struct kernel *kernel, int trips, int rare)
{
  return ((kernel_function *)kernel->function) (&output, &first_input,
                                                &second_input, trips, rare);
}

static void
measure_kernel (const struct kernel *kernel, const struct workload *workload)
{
  uint64_t checksum = 0;
  char label[200];

  initialize_arrays (kernel);
  snprintf (label, sizeof label, "%s/%s", kernel->name, workload->name);
  CALLGRIND_TOGGLE_COLLECT;
  for (int trips = workload->min_trips; trips <= workload->max_trips; trips++)
    checksum = checksum * 31 + call_kernel (kernel, trips, workload->rare);
  CALLGRIND_TOGGLE_COLLECT;
  CALLGRIND_DUMP_STATS_AT (label);
  for (int i = 0; i < ELEMENT_COUNT * kernel->element_size / 8; i++)
    checksum = (checksum ^ checksum >> 29) * 31 + output.longs[i];
  printf ("%s %" PRIx64 "\n", label, checksum);
}

static void
train_kernels (int trips, long call_count)
{
  run_hash_loop ();
  for (const struct kernel *k = __start_kernels; k < __stop_kernels; k++)
    for (long call = 0; call < call_count; call++)
      {
        /* No sum in the output may overflow.  */
        if (call % 1000 == 0)
          initialize_arrays (k);
        call_kernel (k, trips, 0);
      }
}

int
main (int argc, char **argv)
{
  if (argc == 4)
    {
      hash_trips = strtol (argv[3], NULL, 10);
      train_kernels ((int)strtol (argv[1], NULL, 10),
                     strtol (argv[2], NULL, 10));
      return 0;
    }
  for (const struct kernel *k = __start_kernels; k < __stop_kernels; k++)
    for (size_t w = 0; w < sizeof workloads / sizeof *workloads; w++)
      measure_kernel (k, &workloads[w]);
  return 0;
}
