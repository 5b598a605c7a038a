/* Plan vectorization, peeling and complete unrolling, which GCC's own passes
   then perform.

   GCC's loop options apply to a whole function.  They are enabled if some loop
   is hot.  A loop is exempted from the dynamic cost model if it is too short
   or too rare, or if vectorization could turn an if-conversion candidate into
   a jump.  Complete unrolling and the protection of recurrences are decided
   for each hot loop separately.  */

#include "optimize/loops/loops.h"

#include "ir/analysis/ifcvt-candidates.h"
#include "optimize/ifcvt/loop-candidates.h"
#include "optimize/loops/loop-properties.h"
#include "optimize/params.h"
#include "optimize/transformations.h"
#include "support/memory.h"

#include <stdlib.h>

static bool
hot_loop_p (const struct sp_function_profile *profile, int header)
{
  return profile->hotness > 0
             ? sp_get_block_hotness (profile, header) >= 1
             : profile->frequency[header] >= sp_params.loop_min_frequency;
}

/* Whether the loop at HEADER has a proven trip count, so that plain -O2 may
   unroll it.  */
static bool
counted_loop_p (const struct sp_graph *graph, int header)
{
  return sp_get_proven_trip_count (graph, header) > 0;
}

/* Check that the innermost loop at HEADER, which has TRIPS iterations, should
   be unrolled completely to at most MAX_SIZE instructions.  */
static struct sp_failure_reason
check_unrolling (const struct sp_graph *graph,
                 const struct sp_function_profile *profile, int header,
                 int trips, int max_size)
{
  int size = sp_get_loop_size (graph, header);

  if (sp_loop_has_call_p (graph, header))
    return sp_reject ("its call costs far more than unrolling saves");
  if (!sp_can_duplicate_loop_p (graph, header))
    return sp_reject ("it cannot be duplicated");
  if (trips > sp_params.unroll_max_trips)
    return sp_reject_by_limit ("not profitable", "trip count", trips,
                               sp_params.unroll_max_trips);
  if (size > max_size / trips)
    return sp_reject_by_limit ("not profitable", "unrolled size",
                               (double)size * trips, max_size);

  double hotness = sp_get_block_hotness (profile, header);
  double min_hotness = sp_params.unroll_min_hotness_per_insn * size * trips;
  if (sp_hotness_reliable_p (profile) && hotness < min_hotness)
    return sp_reject_by_limit ("not profitable", "loop hotness", hotness,
                               min_hotness);
  return sp_accept ();
}

/* If the loop at HEADER is innermost and has a proven trip count above 1, add
   it to the unrollings or the rejected unrollings of PLAN.  MAX_SIZE is the
   limit on its unrolled size.  Return whether it will be unrolled.  */
static bool
add_unrolling (struct sp_loop_plan *plan, const struct sp_graph *graph,
               const struct sp_function_profile *profile, int header,
               int max_size)
{
  if (!sp_innermost_loop_p (&graph->cfg, header))
    return false;

  int trips = sp_get_proven_trip_count (graph, header);
  if (trips <= 1)
    return false;

  struct sp_failure_reason failure
      = check_unrolling (graph, profile, header, trips, max_size);
  if (sp_failed_p (failure))
    {
      *SP_APPEND (plan->rejected_unrollings, plan->n_rejected_unrollings)
          = (struct sp_rejected_loop){ header, failure };
      return false;
    }
  *SP_APPEND (plan->unrollings, plan->n_unrollings)
      = (struct sp_unrolling){ header, trips };
  return true;
}

/* Return the set of GCC's transformations for a function that has a hot
   loop.  */
static unsigned
select_gcc_transformations (const struct sp_graph *graph,
                            const struct sp_function_profile *profile)
{
  unsigned selected = 1U << SP_TRANSFORM_VECTORIZATION;

  for (int b = 0; b < graph->cfg.n_blocks; b++)
    if ((graph->blocks[b].flags & SP_BLOCK_NO_DUPLICATE)
        && graph->cfg.block_info[b].depth > 0)
      return 0;

  /* Peeling adds too much code to be based on predicted hotness.  */
  if (sp_get_max_hotness (profile, graph) >= sp_params.peel_min_hotness
      && sp_hotness_reliable_p (profile))
    selected |= 1U << SP_TRANSFORM_LOOP_PEELING;
  return selected;
}

/* Whether GCC may vectorize the loop that contains the loop at HEADER, which
   would run many instances of the inner recurrences in parallel.  That needs
   exactly one inner loop, or none once the counted ones are unrolled.  */
static bool
outer_loop_vectorizable_p (const struct sp_graph *graph, int header)
{
  const struct sp_cfg *cfg = &graph->cfg;
  int outer = cfg->block_info[header].outer_loop, n_inner_loops = 0, n_blocks;

  if (outer == SP_NONE || sp_loop_has_call_p (graph, outer))
    return false;

  const int *blocks = sp_get_region_blocks (cfg, outer, &n_blocks);
  for (int i = 1; i < n_blocks; i++)
    n_inner_loops += sp_loop_header_p (cfg, blocks[i]);
  return n_inner_loops == 1 || counted_loop_p (graph, header);
}

/* Add the loop at HEADER to PLAN if its recurrences should stay scalar.  */
static void
add_recurrences (struct sp_loop_plan *plan, const struct sp_graph *graph,
                 int header)
{
  struct sp_recurrence_loop loop = { .header = header };

  loop.n_multiplications
      = sp_find_scalar_recurrences (graph, header, loop.multiplications);
  if (loop.n_multiplications > 0 && !outer_loop_vectorizable_p (graph, header))
    *SP_APPEND (plan->recurrence_loops, plan->n_recurrence_loops) = loop;
}

/* Check that the dynamic cost model is profitable for the loop at HEADER.  */
static struct sp_failure_reason
check_dynamic_cost_model (const struct sp_graph *graph,
                          const struct sp_function_profile *profile,
                          int header)
{
  double hotness = sp_get_block_hotness (profile, header);
  double min_hotness = profile->hotness == 0 ? 0
                       : sp_hotness_reliable_p (profile)
                           ? sp_params.vectorize_min_hotness
                           : 1;

  if (hotness < min_hotness)
    return sp_reject_by_limit ("not profitable", "loop hotness", hotness,
                               min_hotness);

  double trips = sp_get_expected_trip_count (profile, &graph->cfg, header);
  if (trips < sp_params.vectorize_min_trips)
    return sp_reject_by_limit ("not profitable", "expected trip count", trips,
                               sp_params.vectorize_min_trips);
  if (sp_loop_has_variable_stride_p (graph, header))
    return sp_reject ("a variable stride needs a load for each element");

  /* Such a loop needs no runtime alias check, so the very cheap model rejects
     it only if its first vector iteration does not amortize the setup.  */
  if (!sp_hotness_reliable_p (profile)
      && sp_costly_reduction_loop_p (graph, header))
    return sp_reject ("a costly reduction has a guessed trip count");
  return sp_accept ();
}

/* Return a new array, indexed by loop header, that is true for the loops whose
   vectorization could turn an if-conversion candidate into a jump. IFCVT_FLAGS
   is from sp_get_loop_ifcvt_flags.  */
static bool *
find_protected_loops (const struct sp_cfg *cfg, const char *ifcvt_flags)
{
  bool *is_protected = SP_NEW (bool, cfg->n_blocks);

  for (int b = 0; b < cfg->n_blocks; b++)
    if (ifcvt_flags[b] & SP_LOOP_HAS_VECTOR_HAZARD)
      for (int loop = b; loop != SP_NONE && !is_protected[loop];
           loop = cfg->block_info[loop].outer_loop)
        is_protected[loop] = true;
  return is_protected;
}

/* Add to PLAN the protected loops, and the innermost loops without a proven
   trip count for which the dynamic cost model is not profitable.  */
static void
add_exemptions (struct sp_loop_plan *plan, const struct sp_graph *graph,
                const struct sp_function_profile *profile,
                const char *ifcvt_flags)
{
  const struct sp_cfg *cfg = &graph->cfg;
  bool *is_protected = find_protected_loops (cfg, ifcvt_flags);

  for (int b = 0; b < cfg->n_blocks; b++)
    {
      struct sp_failure_reason failure = sp_accept ();

      if (is_protected[b])
        failure = sp_reject (SP_ADDS_JUMP_MESSAGE);
      else if (sp_loop_header_p (cfg, b) && sp_innermost_loop_p (cfg, b)
               && !counted_loop_p (graph, b))
        failure = check_dynamic_cost_model (graph, profile, b);
      if (sp_failed_p (failure))
        *SP_APPEND (plan->exemptions, plan->n_exemptions)
            = (struct sp_rejected_loop){ b, failure };
      plan->has_protected_loops |= is_protected[b];
    }
  free (is_protected);
}

struct sp_loop_plan
sp_plan_loops (const struct sp_graph *graph,
               const struct sp_function_profile *profile,
               int max_unrolled_size)
{
  struct sp_loop_plan plan = {};
  char *ifcvt_roles = sp_find_ifcvt_candidates (graph, SP_BEFORE_LOOPS);
  char *ifcvt_flags = sp_get_loop_ifcvt_flags (graph, ifcvt_roles);
  bool has_hot_loop = false;

  for (int b = 0; b < graph->cfg.n_blocks; b++)
    {
      if (!sp_loop_header_p (&graph->cfg, b) || !hot_loop_p (profile, b))
        continue;

      /* An if-conversion candidate may be branch-free only because its loop is
         vectorized, so such a loop must remain vectorizable.  */
      if (!add_unrolling (&plan, graph, profile, b, max_unrolled_size)
          && !ifcvt_flags[b])
        add_recurrences (&plan, graph, b);
      has_hot_loop = true;
    }
  if (has_hot_loop)
    plan.transformations = select_gcc_transformations (graph, profile);
  if (plan.transformations >> SP_TRANSFORM_VECTORIZATION & 1)
    add_exemptions (&plan, graph, profile, ifcvt_flags);
  free (ifcvt_flags);
  free (ifcvt_roles);
  return plan;
}

void
sp_loop_plan_free (struct sp_loop_plan *plan)
{
  free (plan->unrollings);
  free (plan->rejected_unrollings);
  free (plan->exemptions);
  free (plan->recurrence_loops);
}
