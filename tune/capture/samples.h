/* A sampled profile of the linked program: the time spent in each function
   after inlining, with call stacks and timestamps.  */

#ifndef SP_TUNE_CAPTURE_SAMPLES_H
#define SP_TUNE_CAPTURE_SAMPLES_H

#include "tune/capture/tracer.h"
#include "tune/replay/image.h"
#include "tune/replay/units.h"

/* A function symbol in a linked image that comes from a described unit.  */
struct sp_linked_function
{
  const struct sp_image *image;
  const struct sp_image_symbol *symbol;
  const struct sp_unit_description *unit;
  struct sp_calling_convention convention;
  bool convention_known;

  /* The time without and with its callees.  */
  double self_seconds, total_seconds;
};

struct sp_sample
{
  double clock;   /* The command's CPU time when it was taken.  */
  double seconds; /* The CPU time that it represents.  */
  int leaf;       /* The index of the running function, or SP_NONE.  */

  /* The indexes of the functions on the stack, including the leaf, without
     duplicates.  */
  int *callers;
  int n_callers;
};

/* An executable or shared library that a traced process has mapped.  */
struct sp_module
{
  char *path;
  struct sp_image *image; /* Null if the file cannot be read.  */

  /* Indexed like IMAGE's functions: a cache of their indexes in the sampled
     profile.  */
  int *function_indexes;
};

struct sp_sampled_profile
{
  const struct sp_unit_list *units;
  struct sp_module *modules;
  struct sp_linked_function *functions;
  struct sp_sample *samples;
  int n_modules, n_functions, n_samples;
  double seconds; /* The sum over the samples.  */
  bool threaded;  /* True if a sample was taken outside a main thread.  */
};

/* The `sample' callback of the tracer.  Add the stack of STOP to the
   sp_sampled_profile at CONTEXT.  */
void sp_record_sample (const struct sp_trace_stop *stop, void *context);

/* Return true if the function with index FUNCTION is on SAMPLE's stack.  */
bool sp_on_stack_p (const struct sp_sample *sample, int function);

/* Sort PROFILE's samples by their clock, which restarts in each run.  */
void sp_sort_samples (struct sp_sampled_profile *profile);

/* Return the clock value in the sorted PROFILE by which the function with
   index FUNCTION has used FRACTION of its total time.  */
double sp_find_time_quantile (const struct sp_sampled_profile *profile,
                              int function, double fraction);

#endif
