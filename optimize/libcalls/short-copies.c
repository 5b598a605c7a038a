/* Plan short copies and fills.  N overlapping moves of W bytes cover every
   size from W to N * W without a further branch.  Such ranges are chosen
   greedily by the cycles that they save, given the distribution of the sizes.
   That is the measured one, completed by a geometric prior.  */

#include "optimize/libcalls/short-copies.h"

#include "optimize/params.h"
#include "support/memory.h"

/* The candidates, as in sp_size_range.  */
static const struct sp_size_range size_ranges[] = {
  { .min = 0, .max = 0, .n_moves = 0 },
  { .min = 1, .max = 1, .n_moves = 1 },
  { .min = 1, .max = 3, .n_moves = 3 },
  { .min = 2, .max = 4, .n_moves = 2 },
  { .min = 4, .max = 4, .n_moves = 1 },
  { .min = 4, .max = 8, .n_moves = 2 },
  { .min = 4, .max = 16, .n_moves = 4 },
  { .min = 8, .max = 8, .n_moves = 1 },
  { .min = 8, .max = 16, .n_moves = 2 },
  { .min = 8, .max = 32, .n_moves = 4 },
  { .min = 16, .max = 16, .n_moves = 1 },
  { .min = 16, .max = 32, .n_moves = 2 },
  { .min = 16, .max = 64, .n_moves = 4 },
};

/* Store in FRACTIONS the estimated fraction of each size of CALL, up to
   SP_MAX_SHORT_LENGTH.  */
static void
estimate_size_fractions (const struct sp_library_call *call, double *fractions)
{
  double weight = 1, total = 0;

  /* The prior leaves out 0, which callers often test for.  */
  fractions[0] = 0;
  for (int size = 1; size <= SP_MAX_SHORT_LENGTH; size++)
    {
      fractions[size] = size & ~call->size_mask ? 0 : weight;
      total += fractions[size];
      weight *= sp_params.short_copy_prior_decay;
    }

  double prior_fraction = (1 - sp_get_measured_fraction (&call->lengths))
                          * sp_params.short_copy_prior_fraction;
  double scale = total > 0 ? prior_fraction / total : 0;
  for (int size = 0; size <= SP_MAX_SHORT_LENGTH; size++)
    fractions[size] = fractions[size] * scale + call->lengths.fractions[size];
}

static double
sum_fractions (const double *fractions, const struct sp_size_range *range)
{
  double sum = 0;

  for (int size = range->min; size <= range->max; size++)
    sum += fractions[size];
  return sum;
}

/* Return the instructions of RANGE: its test, the offsets of its inner moves,
   and a load and a store for each move.  */
static int
get_range_size (const struct sp_size_range *range)
{
  return 3 + (range->n_moves > 2 ? range->n_moves - 1 : 0)
         + 2 * range->n_moves;
}

/* Return the range that saves the most for CALL, or null if none is
   profitable.  The sizes that no earlier range has are in FRACTIONS, and make
   up REMAINING of the executions.  */
static const struct sp_size_range *
find_best_range (const struct sp_library_planner *planner,
                 const struct sp_library_call *call, const double *fractions,
                 double remaining)
{
  const struct sp_size_range *best = nullptr;
  double hotness = sp_get_call_hotness (planner, call), max_gain = 0;

  for (int i = 0; i < SP_LENGTH (size_ranges); i++)
    {
      const struct sp_size_range *range = &size_ranges[i];
      int size = get_range_size (range);
      double gain = sum_fractions (fractions, range)
                        * (sp_params.library_call_cost
                           - sp_params.short_copy_move_cost * range->n_moves)
                    - remaining * sp_params.short_copy_test_cost;

      if (gain > max_gain && range->min <= call->max_move_width
          && gain * hotness >= size * sp_params.short_copy_min_gain_per_insn
          && call->size + size <= planner->budget[SP_FAMILY_COPY])
        {
          max_gain = gain;
          best = range;
        }
    }
  return best;
}

struct sp_failure_reason
sp_plan_short_copy (const struct sp_library_planner *planner,
                    struct sp_library_call *call)
{
  struct sp_copy_plan *copy = &call->copy;
  double fractions[SP_MAX_SHORT_LENGTH + 1], remaining = 1;

  estimate_size_fractions (call, fractions);
  copy->n_ranges = call->size = 0;
  while (copy->n_ranges < SP_MAX_SIZE_RANGES && remaining > 0)
    {
      const struct sp_size_range *best
          = find_best_range (planner, call, fractions, remaining);
      if (!best)
        break;

      double fraction = SP_MIN (sum_fractions (fractions, best), remaining);
      struct sp_size_range *range = &copy->ranges[copy->n_ranges++];
      *range = *best;
      range->probability = fraction / remaining;
      remaining -= fraction;
      call->size += get_range_size (range);
      for (int size = range->min; size <= range->max; size++)
        fractions[size] = 0;
    }
  return sp_reject (copy->n_ranges ? nullptr
                                   : "not profitable: no range of sizes is "
                                     "hot enough for its code size");
}
