/* Fit the hot threshold of optimize/annotation/blend.c.  Each argument is the
   directory of a corpus package, as `bench/collect --tests' writes it.

   If a function's maximum count in the tests is N, and that of the whole suite
   is M, its estimated hotness is

     divisor * N / M^exponent.

   The inline limit and the size of a clone are proportional to the square root
   of the hotness.  So this is a Poisson regression of the square root of the
   function's hotness in the workload, which makes the estimate of that root
   unbiased.  For each exponent, the divisor has a closed form.  */

#include "ir/function-profile.h"
#include "profile/file/load-save.h"
#include "support/memory.h"

#include <error.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>

/* The exponents are multiples of this, so square roots can compute them.  */
static const double exponent_step = 0.25;

/* A function that tests have executed.  */
struct sample
{
  double count, suite_count; /* N and M.  */
  double hotness;            /* In the workload.  */
};

struct sample_list
{
  struct sample *samples;
  int n_samples;
};

static struct sp_profile
load_package_profile (const char *directory, const char *name)
{
  char *path = sp_format ("%s/%s", directory, name);
  struct sp_profile profile = {};

  sp_load_profile (&profile, path);
  free (path);
  return profile;
}

/* Append to LIST the functions of the package in DIRECTORY.  */
static void
add_samples (struct sample_list *list, const char *directory)
{
  struct sp_profile workload
      = load_package_profile (directory, "measured.prof");
  struct sp_profile tests = load_package_profile (directory, "tests.prof");

  for (int i = 0; i < workload.n_records; i++)
    {
      const struct sp_record *record = &workload.records[i];
      const struct sp_record *test_record
          = sp_profile_find (&tests, &record->identity, &record->cfg, nullptr);

      if (test_record && test_record->tests.max_count > 0)
        *SP_APPEND (list->samples, list->n_samples) = (struct sample){
          (double)test_record->tests.max_count, (double)tests.test_max_count,
          (double)sp_get_max_edge_weight (record)
              / sp_get_hot_threshold (workload.max_count)
        };
    }
  sp_profile_free (&workload);
  sp_profile_free (&tests);
}

/* Return the square root of SAMPLE's estimated hotness, for the divisor 1.  */
static double
estimate_root (const struct sample *sample, double exponent)
{
  return sqrt (sample->count / pow (sample->suite_count, exponent));
}

/* Print the best divisor for EXPONENT, and its mean deviance over LIST.  */
static void
print_fit (const struct sample_list *list, double exponent)
{
  double observed_sum = 0, estimated_sum = 0, deviance = 0;

  for (int i = 0; i < list->n_samples; i++)
    {
      observed_sum += sqrt (list->samples[i].hotness);
      estimated_sum += estimate_root (&list->samples[i], exponent);
    }

  double scale = observed_sum / estimated_sum;
  for (int i = 0; i < list->n_samples; i++)
    {
      double observed = sqrt (list->samples[i].hotness);

      if (observed > 0)
        deviance
            += 2 * observed
               * log (observed
                      / (scale * estimate_root (&list->samples[i], exponent)));
    }
  printf ("%g\t%.3g\t%.2f\n", exponent, scale * scale,
          deviance / list->n_samples);
}

int
main (int argc, char **argv)
{
  struct sample_list list = {};

  if (argc == 1)
    error (EXIT_FAILURE, 0, "usage: hot-threshold PACKAGE-DIRECTORY...");
  for (int i = 1; i < argc; i++)
    add_samples (&list, argv[i]);
  puts ("exponent\tdivisor\tdeviance");
  for (int i = 0; i * exponent_step <= 1; i++)
    print_fit (&list, i * exponent_step);
  free (list.samples);
  return EXIT_SUCCESS;
}
