/* GCC's loop iteration estimates in functions with measured counts.

   GCC optimizes a loop without an estimate as a long one.  A low estimate
   disables wide vectors, unrolling, unswitching and distribution, so predicted
   loops get none.  From reliable counts GCC derives an estimate itself, so a
   low trip count in training would disable them too; those loops get an
   explicit estimate with a lower limit instead.  GCC still caps an estimate by
   the bounds that it proves.  */

#include "plugin/annotate/trip-estimates.h"

#include "plugin/annotate/count-scale.h"

extern "C"
{
#include "optimize/params.h"
}

void
record_trip_estimate (class loop *loop, double trips)
{
  /* GCC only ever lowers an estimate.  This one must not be recorded as an
     upper bound, which would let GCC remove code.  */
  loop->any_estimate = false;
  record_niter_bound (loop, (int64_t)MIN (trips - 0.5, INT_MAX), true, false);
}

void
record_trip_estimates (int min_trips, int max_trips)
{
  for (class loop *loop : *get_loops (cfun))
    if (loop && loop->num != 0 && loop->header)
      {
        double trips = (double)expected_loop_iterations_unbounded (loop) + 1;

        record_trip_estimate (loop, MIN (MAX (trips, min_trips), max_trips));

        /* GCC lowers the estimate again if the trip count is a constant.  */
        free_numbers_of_iterations_estimates (loop);
      }
}

unsigned
estimate_trips_for_vectorizer ()
{
  if (has_measured_counts_p ())
    record_trip_estimates (sp_params.min_trip_estimate_for_vectorizer);
  return 0;
}

/* With a higher estimate, ivopts would trade a longer setup for a marginally
   cheaper iteration.  */
unsigned
estimate_trips_for_ivopts ()
{
  if (has_measured_counts_p ())
    record_trip_estimates (param_avg_loop_niter, param_avg_loop_niter);
  return 0;
}

unsigned
estimate_trips_for_unroller ()
{
  if (has_measured_counts_p ())
    record_trip_estimates (sp_params.min_trip_estimate_after_vectorizer);
  return 0;
}
