/* Apply the decisions of optimize/loops/peeling.c.

   -fpeel-loops applies to every loop of a function.  So GCC's `cunroll' first
   runs without it, and unrolls what plain GCC does.  It then runs again with
   the option, while the loops that the planner rejects have the flag
   force_vectorize, for which it skips them.  The mark of `#pragma GCC unroll
   1' would not do: for a loop of two iterations, it requests the unrolling. */

#include "plugin/gimple/loops/peeling.h"

#include "plugin/annotate/function-profile.h"
#include "plugin/annotate/count-scale.h"
#include "plugin/annotate/trip-estimates.h"
#include "plugin/export/export.h"
#include "plugin/function-info.h"
#include "plugin/function-options.h"
#include "plugin/gcc/functions.h"
#include "plugin/ifcvt/tagged-probability.h"

extern "C"
{
#include "ir/analysis/ifcvt-candidates.h"
#include "optimize/ifcvt/loop-candidates.h"
#include "optimize/loops/peeling.h"
#include "optimize/transformations.h"
}

/* The numbers of the loops that have certain statements outside their inner
   loops.  */
struct loop_contents
{
  loop_contents ();

  auto_bitmap has_vectors, has_unpredictable_branch;
};

loop_contents::loop_contents ()
{
  basic_block bb;

  FOR_EACH_BB_FN (bb, cfun)
    {
      if (tagged_unpredictable_p (bb))
        bitmap_set_bit (has_unpredictable_branch, bb->loop_father->num);
      if (computes_vector_p (bb))
        bitmap_set_bit (has_vectors, bb->loop_father->num);
    }
}

static sp_peeling_candidate
export_peeling_candidate (class loop *loop, int header,
                          loop_contents &contents)
{
  sp_peeling_candidate candidate = {};
  HOST_WIDE_INT max_iterations = get_max_loop_iterations_int (loop);
  tree trips = number_of_latch_executions (loop);

  candidate.header = header;
  candidate.is_vectorized = bitmap_bit_p (contents.has_vectors, loop->num);
  candidate.is_counted = trips != chrec_dont_know;
  candidate.has_unpredictable_branch
      = bitmap_bit_p (contents.has_unpredictable_branch, loop->num);
  if (!bitmap_empty_p (contents.has_vectors) && !loop->inner
      && !candidate.is_vectorized && max_iterations >= 0
      && max_iterations < param_max_completely_peel_times)
    {
      candidate.max_epilogue_trips = max_iterations + 1;
      candidate.has_constant_trips = TREE_CODE (trips) == INTEGER_CST;
    }
  return candidate;
}

static auto_vec<sp_peeling_candidate>
export_peeling_candidates (const exported_function &function)
{
  auto_vec<sp_peeling_candidate> candidates;
  loop_contents contents;

  for (int b = 0; b < function.graph.cfg.n_blocks; b++)
    {
      class loop *loop = function.blocks[b]->loop_father;

      if (sp_loop_header_p (&function.graph.cfg, b)
          && loop->header == function.blocks[b])
        candidates.safe_push (export_peeling_candidate (loop, b, contents));
    }
  return candidates;
}

/* Record the measured trip count of CANDIDATE as the iteration estimate for
   GCC's peeling, the only pass that benefits from a low estimate.  */
static void
record_peeling_estimate (const exported_function &function,
                         const sp_function_profile &profile,
                         const sp_peeling_candidate &candidate)
{
  if (double trips
      = sp_get_peeling_trip_count (&function.graph, &profile, &candidate))
    record_trip_estimate (function.blocks[candidate.header]->loop_father,
                          trips);
}

unsigned
estimate_trips_for_peeling ()
{
  if (!flag_peel_loops || !has_measured_counts_p ())
    return 0;

  exported_function function (EXPORT_TRIP_COUNTS);
  sp_function_profile profile = read_function_profile (function);

  for (const sp_peeling_candidate &candidate :
       export_peeling_candidates (function))
    record_peeling_estimate (function, profile, candidate);
  sp_function_profile_free (&profile);
  return 0;
}

/* Give the loops that may be peeled their estimates, and mark the others.  */
static void
mark_loops_for_peeling ()
{
  exported_function function (EXPORT_TRIP_COUNTS);
  sp_function_profile profile = read_function_profile (function);
  char *roles = sp_find_ifcvt_candidates (&function.graph, SP_AFTER_LOOPS);
  char *ifcvt_flags = sp_get_loop_ifcvt_flags (&function.graph, roles);
  bool peels_partly
      = sp_partial_peeling_allowed_p (&function.graph, ifcvt_flags);

  for (sp_peeling_candidate &candidate : export_peeling_candidates (function))
    {
      candidate.ifcvt_flags = (unsigned char)ifcvt_flags[candidate.header];
      if (!sp_peeling_profitable_p (&function.graph, &profile, &candidate))
        {
          function.blocks[candidate.header]->loop_father->force_vectorize
              = true;
          continue;
        }
      if (candidate.ifcvt_flags)
        get_function_info ().has_duplicated_loops = true;
      if (peels_partly)
        record_peeling_estimate (function, profile, candidate);
    }
  free (ifcvt_flags);
  free (roles);
  sp_function_profile_free (&profile);
}

unsigned
peel_hot_loops ()
{
  static opt_pass *const pass = make_pass_complete_unroll (g);

  if (!get_function_info ().peeling_planned || flag_peel_loops
      || !enable_gcc_transformations (1U << SP_TRANSFORM_LOOP_PEELING))
    return 0;

  mark_loops_for_peeling ();

  unsigned todo = pass->execute (cfun);

  /* The flag has no other use after the vectorizer.  */
  for (class loop *loop : *get_loops (cfun))
    if (loop)
      loop->force_vectorize = false;
  return todo;
}
