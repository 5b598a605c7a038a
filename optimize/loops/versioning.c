/* Plan value-based versioning of loops and functions (after Bolat and Li,
   2009).  An invariant with a few common values, such as a trip count or a
   mode, partitions the executions of its region.  Each common value gets a
   copy of the region in which GCC sees a constant.

   A candidate consists of the versions for one invariant.  Candidates are
   accepted greedily, in order of decreasing gain, unless their region overlaps
   that of an accepted one.  */

#include "optimize/loops/versioning.h"

#include "ir/analysis/frequency.h"
#include "ir/analysis/ifcvt-candidates.h"
#include "optimize/growth-budget.h"
#include "optimize/ifcvt/loop-candidates.h"
#include "optimize/loops/loop-properties.h"
#include "optimize/params.h"
#include "support/memory.h"

#include <stdlib.h>

enum
{
  /* An array bound, and the maximum of the parameter
     versioning_max_versions.  */
  MAX_VERSIONS = 8
};

struct planner
{
  const struct sp_graph *graph;
  const struct sp_function_profile *profile;
  int growth;
  char *ifcvt_roles;
  char *ifcvt_flags; /* The result of sp_get_loop_ifcvt_flags.  */
};

/* The versions for one invariant.  */
struct candidate
{
  struct sp_version versions[MAX_VERSIONS];
  int n_versions; /* 0 if the saving would not be hot.  */
  int invariant_index;
  double saving;   /* Instructions per call of the function.  */
  double gain;     /* SAVING multiplied by the hotness of the function.  */
  double coverage; /* The fraction of region entries that run a version.  */
  struct sp_failure_reason failure;
};

bool *
sp_get_versioned_blocks (const struct sp_graph *graph,
                         const struct sp_function_profile *profile, int region)
{
  const struct sp_cfg *cfg = &graph->cfg;
  bool *versioned = SP_NEW (bool, cfg->n_blocks);
  char *ifcvt_roles
      = region == SP_ENTRY
            ? sp_find_ifcvt_candidates (graph, SP_BEFORE_INLINING)
            : nullptr;
  int n_blocks;
  const int *blocks = sp_get_region_blocks (cfg, region, &n_blocks);

  for (int i = 0; i < n_blocks; i++)
    {
      int b = blocks[i];
      const struct sp_block_info *info = &cfg->block_info[b];

      if (region != SP_ENTRY)
        versioned[b] = true;

      /* A loop nest is duplicated entirely or not at all.  */
      else if (info->loop != SP_NONE && (info->loop != b || info->depth > 1))
        versioned[b]
            = versioned[info->loop == b ? info->outer_loop : info->loop];

      /* Edge 0 is the edge from the entry block.  */
      else if (b > SP_EXIT
               && (profile->frequency[b]
                       >= sp_params.versioning_min_block_frequency
                   || ifcvt_roles[b]))
        SP_FOR_EACH_PRED (e, cfg, b)
          versioned[b] |= (e == 0 || versioned[cfg->edges[e].src])
                          && sp_normal_edge_p (&cfg->edges[e]);
    }
  free (ifcvt_roles);
  return versioned;
}

/* Check that BLOCK may be part of a version.  */
static struct sp_failure_reason
check_block (const struct planner *planner, int block)
{
  const struct sp_graph *graph = planner->graph;

  if (graph->blocks[block].flags & SP_BLOCK_NO_DUPLICATE)
    return sp_reject ("it cannot be duplicated");
  SP_FOR_EACH_PRED (e, &graph->cfg, block)
    if (!sp_normal_edge_p (&graph->cfg.edges[e]))
      return sp_reject ("it contains a landing pad");
  if (planner->ifcvt_flags[block] & SP_LOOP_HAS_CORRELATED_CANDIDATES)
    return sp_reject ("an if-conversion candidate could become a jump");
  return sp_accept ();
}

/* The blocks that one version of a region duplicates.  */
struct region_summary
{
  int size;
  double cost; /* The instructions executed per call of the function.  */
  struct sp_failure_reason failure; /* Of the first block that has one.  */
};

static struct region_summary
summarize_region (const struct planner *planner, int region)
{
  const struct sp_graph *graph = planner->graph;
  bool *versioned = sp_get_versioned_blocks (graph, planner->profile, region);
  struct region_summary summary = { .size = 0 };

  SP_FOR_EACH_REGION_BLOCK (b, &graph->cfg, region)
    if (versioned[b])
      {
        int size = graph->blocks[b].size;

        summary.size += size;
        summary.cost += size * planner->profile->frequency[b];
        if (!sp_failed_p (summary.failure))
          summary.failure = check_block (planner, b);
      }
  free (versioned);
  return summary;
}

/* Whether GCC may compile the function without any conditional jump.  */
static bool
branch_free_function_p (const struct planner *planner)
{
  for (int b = 0; b < planner->graph->cfg.n_blocks; b++)
    if (sp_branch_or_switch_p (&planner->graph->cfg, b)
        && !(planner->ifcvt_roles[b] & SP_IFCVT_TEST))
      return false;
  return true;
}

/* Check that CANDIDATE, which is for REGION, is legal and profitable.  */
static struct sp_failure_reason
check_candidate (const struct planner *planner,
                 const struct candidate *candidate, int region)
{
  struct region_summary summary = summarize_region (planner, region);
  double min_saving = sp_params.versioning_min_saving * summary.cost;
  int size = summary.size * candidate->n_versions;
  double max_size
      = sp_get_size_limit_for_gain (candidate->gain, planner->growth);

  if (region == SP_ENTRY && branch_free_function_p (planner))
    return sp_reject (SP_ADDS_JUMP_MESSAGE);
  if (sp_failed_p (summary.failure))
    return summary.failure;
  if (candidate->coverage < sp_params.versioning_min_coverage)
    return sp_reject_by_limit ("other values are too common", "coverage",
                               candidate->coverage,
                               sp_params.versioning_min_coverage);
  if (candidate->saving < min_saving)
    return sp_reject_by_limit ("not profitable", "saving per call",
                               candidate->saving, min_saving);
  if (size > max_size)
    return sp_reject_by_limit ("not profitable", "size", size, max_size);
  return sp_accept ();
}

/* Enumerate the common values of INVARIANT by decreasing fraction: return the
   one after PREVIOUS, or the first if that is null.  Return null at the
   end.  */
static const struct sp_common_invariant *
find_next_common_value (const struct sp_function_profile *profile,
                        const struct sp_invariant *invariant,
                        const struct sp_common_invariant *previous)
{
  const struct sp_common_invariant *best = nullptr;

  for (int i = 0; i < profile->n_invariants; i++)
    {
      const struct sp_common_invariant *common = &profile->invariants[i];

      if (common->region == invariant->region
          && common->site == invariant->site
          && common->fraction >= sp_params.versioning_min_value_fraction
          && (!previous || common->fraction < previous->fraction
              || (common->fraction == previous->fraction && common > previous))
          && (!best || common->fraction > best->fraction))
        best = common;
    }
  return best;
}

/* Return how often REGION is entered per call of the function.  */
static double
get_entry_frequency (const struct planner *planner, int region)
{
  const struct sp_function_profile *profile = planner->profile;

  if (region == SP_ENTRY)
    return 1;

  double trips = sp_compute_trip_count (
      &planner->graph->cfg, profile->probability, profile->frequency, region);
  return profile->frequency[region] / SP_MAX (trips, 1);
}

/* Return the candidate for INVARIANT.  It has a version for each common value
   that the region already reveals and that saves more than its test costs.  */
static struct candidate
make_candidate (const struct planner *planner,
                const struct sp_invariant *invariant)
{
  const struct sp_function_profile *profile = planner->profile;
  const struct sp_common_invariant *common = nullptr;
  double entries = get_entry_frequency (planner, invariant->region);
  double remaining = 1; /* The fraction of entries that reach the next test. */
  struct candidate candidate
      = { .saving = invariant->region == SP_ENTRY
                        ? -sp_params.versioning_call_cost
                        : 0 };

  while (candidate.n_versions < sp_params.versioning_max_versions
         && (common = find_next_common_value (profile, invariant, common)))
    {
      struct sp_folding folding
          = sp_fold_invariant (planner->graph, invariant, common->value,
                               profile->frequency, planner->ifcvt_roles);
      double saving = folding.saving * common->fraction
                      - sp_params.versioning_test_cost * entries * remaining;

      if (folding.n_observations
              < entries * sp_params.versioning_min_observations
          || saving <= 0)
        continue;

      double probability
          = common->fraction / SP_MAX (remaining, common->fraction);
      candidate.versions[candidate.n_versions++] = (struct sp_version){
        .invariant = *invariant,
        .constant = common->value,
        .fraction = common->fraction,
        .probability
        = SP_MIN (probability, sp_params.versioning_max_probability)
      };
      candidate.saving += saving;
      remaining -= common->fraction;
    }
  candidate.coverage = 1 - remaining;
  candidate.gain = candidate.saving * profile->hotness;
  if (candidate.gain < 1)
    return (struct candidate){ .n_versions = 0 };
  candidate.failure = check_candidate (planner, &candidate, invariant->region);
  return candidate;
}

/* Order candidates by decreasing gain, then by invariant.  */
static int
compare_candidates (const void *first, const void *second)
{
  const struct candidate *a = first, *b = second;
  int order = SP_COMPARE (b->gain, a->gain);

  return order ? order : SP_COMPARE (a->invariant_index, b->invariant_index);
}

/* Whether REGION overlaps the region of an accepted version in PLAN.  */
static bool
overlaps_accepted_version_p (const struct sp_version_plan *plan,
                             const struct sp_cfg *cfg, int region)
{
  for (int i = 0; i < plan->n_versions; i++)
    if (!sp_failed_p (plan->versions[i].failure)
        && sp_regions_overlap_p (cfg, region,
                                 plan->versions[i].invariant.region))
      return true;
  return false;
}

/* Add the versions of CANDIDATE to PLAN.  If it has failed, add only the
   first, to carry the reason.  */
static void
add_candidate (struct sp_version_plan *plan, struct candidate *candidate)
{
  int n_versions
      = sp_failed_p (candidate->failure) ? 1 : candidate->n_versions;

  candidate->versions[0].failure = candidate->failure;
  for (int i = 0; i < n_versions; i++)
    *SP_APPEND (plan->versions, plan->n_versions) = candidate->versions[i];
}

struct sp_version_plan
sp_plan_versions (const struct sp_graph *graph,
                  const struct sp_function_profile *profile, int growth,
                  sp_invariant_check_callback *check_invariant,
                  const void *context)
{
  char *ifcvt_roles = sp_find_ifcvt_candidates (graph, SP_BEFORE_INLINING);
  struct planner planner
      = { .graph = graph,
          .profile = profile,
          .growth = growth,
          .ifcvt_roles = ifcvt_roles,
          .ifcvt_flags = sp_get_loop_ifcvt_flags (graph, ifcvt_roles) };
  struct sp_invariants invariants = sp_find_invariants (graph);
  struct candidate *candidates = SP_NEW (struct candidate, invariants.count);
  struct sp_version_plan plan = { nullptr, 0 };

  for (int i = 0; i < invariants.count; i++)
    {
      candidates[i] = make_candidate (&planner, &invariants.list[i]);
      candidates[i].invariant_index = i;
    }
  qsort (candidates, invariants.count, sizeof *candidates, compare_candidates);
  for (int i = 0; i < invariants.count && candidates[i].n_versions > 0; i++)
    {
      struct candidate *candidate = &candidates[i];
      const struct sp_invariant *invariant
          = &invariants.list[candidate->invariant_index];

      if (overlaps_accepted_version_p (&plan, &graph->cfg, invariant->region))
        continue;
      if (!sp_failed_p (candidate->failure))
        candidate->failure = check_invariant (invariant, context);
      add_candidate (&plan, candidate);
    }
  free (candidates);
  free (invariants.list);
  free (planner.ifcvt_flags);
  free (ifcvt_roles);
  return plan;
}
