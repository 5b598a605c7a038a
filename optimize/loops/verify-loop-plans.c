/* Verify the plans for loops: complete unrolling, hot regions, scalar
   promotion and versioning.  */

#include "optimize/loops/verify-loop-plans.h"

#include "optimize/loops/loop-properties.h"
#include "ir/verify.h"

static bool
verify_header (const struct sp_cfg *cfg, int block, struct sp_error *error)
{
  SP_REQUIRE (sp_valid_index_p (block, cfg->n_blocks)
                  && sp_loop_header_p (cfg, block),
              "block %d is not a loop header", block);
  return true;
}

/* Verify that BLOCK can be duplicated and is in the loop at HEADER.  */
static bool
verify_copied_block (const struct sp_graph *graph, int block, int header,
                     struct sp_error *error)
{
  SP_REQUIRE (sp_valid_index_p (block, graph->cfg.n_blocks)
                  && sp_in_loop_p (&graph->cfg, block, header),
              "block %d is not in loop %d", block, header);
  SP_REQUIRE (!(graph->blocks[block].flags & SP_BLOCK_NO_DUPLICATE),
              "block %d cannot be duplicated", block);
  return true;
}

static bool
verify_unrolling (const struct sp_graph *graph,
                  const struct sp_unrolling *unrolling, struct sp_error *error)
{
  int header = unrolling->header, n_blocks;
  bool proven = false;

  if (!verify_header (&graph->cfg, header, error))
    return false;

  SP_REQUIRE (sp_innermost_loop_p (&graph->cfg, header),
              "loop %d is not an innermost loop", header);

  const int *blocks = sp_get_region_blocks (&graph->cfg, header, &n_blocks);
  for (int i = 0; i < n_blocks; i++)
    {
      if (!verify_copied_block (graph, blocks[i], header, error))
        return false;
      proven |= graph->blocks[blocks[i]].proven_trips == unrolling->trips;
    }
  SP_REQUIRE (proven && unrolling->trips > 0,
              "the trip count %d of loop %d is not proven", unrolling->trips,
              header);
  return true;
}

bool
sp_verify_loop_plan (const struct sp_graph *graph,
                     const struct sp_loop_plan *plan, struct sp_error *error)
{
  for (int i = 0; i < plan->n_unrollings; i++)
    if (!verify_unrolling (graph, &plan->unrollings[i], error))
      return false;
  for (int i = 0; i < plan->n_exemptions; i++)
    if (!verify_header (&graph->cfg, plan->exemptions[i].header, error))
      return false;
  for (int i = 0; i < plan->n_recurrence_loops; i++)
    if (!verify_header (&graph->cfg, plan->recurrence_loops[i].header, error))
      return false;
  return true;
}

/* Verify that no edge leaves REGION from an if-conversion candidate.  */
static bool
verify_region_exits (const struct sp_cfg *cfg, const char *ifcvt_roles,
                     const struct sp_hot_region *region,
                     struct sp_error *error)
{
  for (int i = 0; i < region->n_blocks; i++)
    if (ifcvt_roles[region->blocks[i]])
      SP_FOR_EACH_SUCC (e, cfg, region->blocks[i])
        {
          int j = 0;

          while (j < region->n_blocks
                 && region->blocks[j] != cfg->edges[e].dest)
            j++;
          SP_REQUIRE (j < region->n_blocks,
                      "edge %d leaves a region from branch-free code", e);
        }
  return true;
}

static bool
verify_hot_region (const struct sp_graph *graph, const char *ifcvt_roles,
                   const struct sp_hot_region *region, struct sp_error *error)
{
  const struct sp_cfg *cfg = &graph->cfg;
  const int *blocks = region->blocks;
  int size = 0;

  if (!verify_header (cfg, region->header, error))
    return false;
  if (sp_failed_p (region->failure))
    return true;
  SP_REQUIRE (region->n_blocks > 0 && blocks[0] == region->header,
              "the region of loop %d does not start at its header",
              region->header);
  for (int i = 0; i < region->n_blocks; i++)
    {
      if (!verify_copied_block (graph, blocks[i], region->header, error))
        return false;
      SP_REQUIRE (i == 0
                      || cfg->block_info[blocks[i - 1]].rank
                             < cfg->block_info[blocks[i]].rank,
                  "block %d is out of order in its region", blocks[i]);
      SP_REQUIRE (!sp_block_has_call_p (graph, blocks[i]),
                  "block %d of a hot region has a call", blocks[i]);
      size += graph->blocks[blocks[i]].size;
    }
  SP_REQUIRE (size == region->size,
              "the region of loop %d has size %d, not %d", region->header,
              size, region->size);
  return verify_region_exits (cfg, ifcvt_roles, region, error);
}

bool
sp_verify_hot_regions (const struct sp_graph *graph,
                       const struct sp_hot_regions *regions,
                       struct sp_error *error)
{
  for (int i = 0; i < regions->n_regions; i++)
    if (!verify_hot_region (graph, regions->ifcvt_roles, &regions->regions[i],
                            error))
      return false;
  return true;
}

/* Verify that promoting REF adds no trap and no store, and that
   each access that may conflict with it has a runtime alias check.  */
static bool
verify_promoted_ref (const struct sp_region_memory *memory,
                     const struct sp_scalar_promotion_plan *plan, int ref,
                     struct sp_error *error)
{
  bool sunk = plan->sunk >> ref & 1;
  int guard = plan->guards[ref];

  SP_REQUIRE (ref < memory->n_refs
                  && sp_valid_index_p (guard, memory->n_accesses)
                  && memory->accesses[guard].ref == ref
                  && !memory->accesses[guard].is_branch_free
                  && (!sunk || memory->accesses[guard].is_store),
              "access %d does not guard memory reference %d", guard, ref);
  for (int a = 0; a < memory->n_accesses; a++)
    {
      const struct sp_memory_access *access = &memory->accesses[a];
      bool aliases = access->may_alias >> ref & 1;
      bool overwrites = access->may_overwrite >> ref & 1;

      if (sunk ? aliases || overwrites : aliases && access->is_store)
        SP_REQUIRE (
            plan->checked[a] && access->checkable && !access->is_branch_free
                && memory->ref_bases[ref] == plan->checked_base,
            "access %d may alias memory reference %d, unchecked", a, ref);
    }
  return true;
}

bool
sp_verify_scalar_promotion_plan (const struct sp_scalar_promoter *promoter,
                                 const struct sp_region_memory *memory,
                                 const struct sp_scalar_promotion_plan *plan,
                                 struct sp_error *error)
{
  SP_REQUIRE (promoter->budget >= 0, "growth exceeds the budget by %ld",
              -promoter->budget);
  if (sp_failed_p (plan->failure))
    return true;
  SP_REQUIRE (!(plan->sunk & ~plan->promoted), "a sunk store has no register");
  SP_REQUIRE ((promoter->may_sink_stores || !plan->sunk)
                  && (promoter->may_check_aliases || plan->n_checks == 0),
              "the plan has a sunk store or an alias check that the "
              "options forbid");
  for (int r = 0; r < SP_MAX_MEMORY_REFS; r++)
    if ((plan->promoted >> r & 1)
        && !verify_promoted_ref (memory, plan, r, error))
      return false;
  return true;
}

/* Verify that the accepted VERSION is compatible with each earlier one from
   FIRST on.  */
static bool
verify_disjoint_versions (const struct sp_cfg *cfg,
                          const struct sp_version *first,
                          const struct sp_version *version,
                          struct sp_error *error)
{
  int region = version->invariant.region;

  for (const struct sp_version *other = first; other < version; other++)
    SP_REQUIRE (
        sp_failed_p (other->failure)
            || (other->invariant.region == region
                    ? other->invariant.value == version->invariant.value
                          && other->constant != version->constant
                    : !sp_regions_overlap_p (cfg, other->invariant.region,
                                             region)),
        "the versions of regions %d and %d overlap", other->invariant.region,
        region);
  return true;
}

bool
sp_verify_version_plan (const struct sp_graph *graph,
                        const struct sp_version_plan *plan,
                        struct sp_error *error)
{
  for (int i = 0; i < plan->n_versions; i++)
    {
      const struct sp_version *version = &plan->versions[i];
      int region = version->invariant.region;

      if (region != SP_ENTRY && !verify_header (&graph->cfg, region, error))
        return false;
      SP_REQUIRE (sp_valid_probability_p (version->probability),
                  "version %d has the probability %g", i,
                  version->probability);
      if (!sp_failed_p (version->failure)
          && !verify_disjoint_versions (&graph->cfg, plan->versions, version,
                                        error))
        return false;
    }
  return true;
}
