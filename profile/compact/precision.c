/* The tolerances of a compact profile.  Rounding alone cannot make a file
   stable, since a count near a rounding boundary crosses it in every other
   run.  So the tolerance for keeping a stored count is wider than the rounding
   error, which gives hysteresis.  */

#include "profile/compact/precision.h"

#include "support/memory.h"

#include <math.h>

/* The hotness from which a block has the fine precision.  */
static const double min_fine_hotness = 1;

/* A value profile is kept from both of these.  */
static const double min_site_executions = 16, min_site_hotness = 1.0 / 64;

/* The factors by which a stored probability may be wrong.  */
static const double fine_tolerance = 1.3, coarse_tolerance = 3;

/* The same for a block count, which accumulates those errors.  */
static const double block_count_tolerance = 8;

/* The square root of a Poisson count has the standard deviation 1/2, so this
   is about three standard deviations of the difference of two.  */
static const double max_square_root_difference = 2;

/* Return the executions that one count of RECORD stands for.  */
static double
get_executions_per_count (const struct sp_record *record)
{
  if (!record->from_tests)
    return 1;
  return (double)SP_MAX (record->tests.max_count, 1)
         / (double)SP_MAX (sp_get_max_edge_weight (record), 1);
}

struct sp_rounding
sp_get_rounding (const struct sp_profile *header,
                 const struct sp_record *record)
{
  double scale = get_executions_per_count (record);
  double hot_threshold = sp_get_hot_threshold (
      record->from_tests ? header->test_max_count
                         : SP_MAX (header->max_count, header->gcov_max_count));

  return (struct sp_rounding){
    min_fine_hotness * hot_threshold / scale,
    SP_MAX (min_site_executions, min_site_hotness * hot_threshold) / scale
  };
}

static bool
executions_similar_p (double a, double b, double tolerance)
{
  return sp_within_factor_p (a, b, tolerance)
         || fabs (sqrt (a) - sqrt (b)) <= max_square_root_difference;
}

static double
get_tolerance (struct sp_rounding rounding, double count)
{
  return sp_select_precision (rounding, count / SP_THRESHOLD_MARGIN)
                 == SP_PRECISION_FINE
             ? fine_tolerance
             : coarse_tolerance;
}

/* Return true if BLOCK has similar counts in RECORD and STORED.  SCALE is the
   executions per count.  */
static bool
block_counts_similar_p (const struct sp_record *record,
                        const struct sp_record *stored, int block,
                        struct sp_rounding rounding, double scale)
{
  double count = sp_sum_outgoing_weights (record, block);
  double stored_count = sp_sum_outgoing_weights (stored, block);
  double tolerance = get_tolerance (rounding, count);

  /* Only the probabilities of a two-way branch need the full precision.  */
  if (sp_n_succs (&record->cfg, block) != 2)
    tolerance *= fine_tolerance;

  bool similar = executions_similar_p (
      count * scale, stored_count * scale,
      block == SP_ENTRY ? tolerance : block_count_tolerance);
  SP_FOR_EACH_SUCC (e, &record->cfg, block)
    if (stored_count > 0)
      similar &= executions_similar_p (
          (double)record->edges[e].weight * scale,
          count * scale * (double)stored->edges[e].weight / stored_count,
          tolerance);
  return similar;
}

bool
sp_edge_counts_similar_p (const struct sp_record *record,
                          const struct sp_record *stored,
                          struct sp_rounding rounding)
{
  double scale = get_executions_per_count (record);
  double max_weight = (double)sp_get_max_edge_weight (record);
  bool similar
      = sp_within_factor_p ((double)record->tests.runs,
                            (double)stored->tests.runs, coarse_tolerance)
        && executions_similar_p (
            (double)record->tests.max_count, (double)stored->tests.max_count,
            get_tolerance (rounding, max_weight) * fine_tolerance);

  for (int b = 0; similar && b < record->cfg.n_blocks; b++)
    similar = block_counts_similar_p (record, stored, b, rounding, scale);
  return similar;
}

int64_t
sp_round_total (int64_t total, int64_t stored)
{
  if (total >= SP_MIN_WIDE_COUNT)
    return total;
  if (stored < SP_MIN_WIDE_COUNT
      && sp_within_factor_p ((double)total, (double)stored, fine_tolerance))
    return stored;
  return sp_decode_rounded_count (
      sp_encode_rounded_count (total, SP_PRECISION_FINE));
}
