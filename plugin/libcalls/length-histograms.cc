/* A length histogram is stored as one of GCC's interval histograms.  GCC
   copies those with a statement through inlining, cloning and folding, and
   streams them for LTO, but no pass after `profile' reads them.  */

#include "plugin/libcalls/length-histograms.h"

/* The counter for a fraction of 1.  */
static const double histogram_scale = 1 << 16;

/* Store LENGTHS in the counters of HISTOGRAM.  */
static void
write_counters (histogram_value histogram, const sp_length_histogram &lengths)
{
  for (int i = 0; i < SP_N_LENGTH_BUCKETS; i++)
    histogram->hvalue.counters[i]
        = (gcov_type)(lengths.fractions[i] * histogram_scale);
}

void
attach_length_histograms (const exported_function &function,
                          const sp_function_profile &profile)
{
  for (int i = 0; i < profile.n_lengths; i++)
    {
      gimple *call = function.stmts[profile.lengths[i].stmt];
      histogram_value histogram
          = gimple_alloc_histogram_value (cfun, HIST_TYPE_INTERVAL, call);

      /* Two more counters are for the values above and below the steps.  */
      histogram->hdata.intvl.steps = SP_MAX_SHORT_LENGTH + 1;
      histogram->n_counters = histogram->hdata.intvl.steps + 2;
      histogram->hvalue.counters = XCNEWVEC (gcov_type, histogram->n_counters);
      write_counters (histogram, profile.lengths[i].histogram);
      gimple_add_histogram_value (cfun, call, histogram);
    }
}

static histogram_value
find_length_histogram (gcall *call)
{
  return gimple_histogram_value_of_type (cfun, call, HIST_TYPE_INTERVAL);
}

sp_length_histogram
read_length_histogram (gcall *call)
{
  sp_length_histogram lengths = {};

  if (histogram_value histogram = find_length_histogram (call))
    for (int i = 0; i < SP_N_LENGTH_BUCKETS; i++)
      lengths.fractions[i]
          = (double)histogram->hvalue.counters[i] / histogram_scale;
  return lengths;
}

void
remove_common_length (gcall *call, const sp_common_value &common)
{
  histogram_value histogram = find_length_histogram (call);

  if (!histogram)
    return;

  sp_length_histogram lengths = read_length_histogram (call);
  sp_remove_common_length (&lengths, &common);
  write_counters (histogram, lengths);
}
