/* Find the hot regions of loops.  A hot region generalizes the superblock loop
   of Chang, Mahlke and Hwu ("Using Profile Information to Assist Classic Code
   Optimizations", 1991) from one trace to several, because a loop with two
   frequent paths would keep leaving either trace.

   A forward pass over each loop propagates frequencies from the header, and
   stops at rare blocks and at blocks that cannot be in a region.  A backward
   pass removes the blocks that cannot reach the header again.  A region has
   all of an if-conversion candidate or none of it, because an exit from a
   candidate would be a jump on its condition.  Inner loops are processed
   first, and the nesting is bounded, so a block is in few regions.  */

#include "optimize/loops/hot-regions.h"

#include "optimize/loops/loop-properties.h"
#include "optimize/params.h"
#include "support/memory.h"

#include <stdlib.h>

/* A lower bound on the frequency of a block in a region, and on the
   probability of leaving a region.  */
static const double min_frequency = 1e-6;

struct finder
{
  const struct sp_graph *graph;
  const struct sp_function_profile *profile;
  const bool *excluded;
  const char *ifcvt_roles;

  /* Indexed by header: the iterations in its region per entry.  */
  double *trip_counts;

  /* The current loop.  FREQUENCIES is indexed by block, and is as in
     sp_hot_region; it is 0 for the blocks outside the region.  */
  int header;
  double *frequencies;
  bool *reaches_header;
};

/* Return why BLOCK cannot be in the current region, or null if it can.  */
static const char *
get_exclusion_reason (const struct finder *finder, int block)
{
  const struct sp_cfg *cfg = &finder->graph->cfg;
  const char *no_duplicate = "its hot paths cannot be duplicated";

  if (sp_block_has_call_p (finder->graph, block))
    return "its hot paths contain a call";
  if (cfg->block_info[block].depth - cfg->block_info[finder->header].depth
      > sp_params.hot_region_max_inner_depth)
    return "its inner loops are nested too deeply";
  if (finder->excluded[block]
      || (finder->graph->blocks[block].flags & SP_BLOCK_NO_DUPLICATE))
    return no_duplicate;
  SP_FOR_EACH_SUCC (e, cfg, block)
    if (!sp_normal_edge_p (&cfg->edges[e]))
      return no_duplicate;
    else if (sp_retreating_edge_p (cfg, e) && !sp_back_edge_p (cfg, e))
      return "its hot paths have an irreducible cycle";
  SP_FOR_EACH_PRED (e, cfg, block)
    if (!sp_normal_edge_p (&cfg->edges[e]))
      return no_duplicate;
  return nullptr;
}

/* Return the total frequency of the edges from the region to BLOCK: of the
   back edges if BACK_EDGES, otherwise of the forward edges.  */
static double
sum_incoming_frequencies (const struct finder *finder, int block,
                          bool back_edges)
{
  const struct sp_cfg *cfg = &finder->graph->cfg;
  double sum = 0;

  SP_FOR_EACH_PRED (e, cfg, block)
    if (finder->frequencies[cfg->edges[e].src] > 0
        && sp_back_edge_p (cfg, e) == back_edges)
      sum += SP_MAX (finder->frequencies[cfg->edges[e].src]
                         * finder->profile->probability[e],
                     min_frequency);
  return sum;
}

/* Return the frequency that BLOCK has if it is in the region.  */
static double
compute_frequency (const struct finder *finder, int block)
{
  if (block == finder->header)
    return 1;

  double frequency = sum_incoming_frequencies (finder, block, false);
  return sp_loop_header_p (&finder->graph->cfg, block)
             ? frequency * finder->trip_counts[block]
             : frequency;
}

/* Whether BLOCK, which has FREQUENCY, should be in the region.  */
static bool
frequent_block_p (const struct finder *finder, int block, double frequency)
{
  const struct sp_cfg *cfg = &finder->graph->cfg;
  int loop = cfg->block_info[block].loop;
  double loop_frequency
      = loop == block ? 1 : SP_MIN (finder->frequencies[loop], 1);

  SP_FOR_EACH_PRED (e, cfg, block)
    if (finder->ifcvt_roles[cfg->edges[e].src]
        && finder->frequencies[cfg->edges[e].src] > 0)
      return true;
  return frequency > 0
         && frequency
                >= sp_params.hot_region_min_block_probability * loop_frequency;
}

/* Add the frequent blocks that can be in the region.  Return why the most
   frequent other block cannot.  */
static const char *
add_frequent_blocks (struct finder *finder)
{
  const char *main_reason = "most iterations exit";
  double max_excluded_frequency = 0;

  SP_FOR_EACH_REGION_BLOCK (b, &finder->graph->cfg, finder->header)
    {
      double frequency = compute_frequency (finder, b);
      if (!frequent_block_p (finder, b, frequency))
        continue;

      const char *reason = get_exclusion_reason (finder, b);
      if (!reason)
        finder->frequencies[b] = frequency;
      else if (frequency > max_excluded_frequency)
        {
          max_excluded_frequency = frequency;
          main_reason = reason;
        }
    }
  return main_reason;
}

/* Return the number of successors of BLOCK that are in the region.  */
static int
count_region_successors (const struct finder *finder, int block)
{
  const struct sp_cfg *cfg = &finder->graph->cfg;
  int count = 0;

  SP_FOR_EACH_SUCC (e, cfg, block)
    count += finder->frequencies[cfg->edges[e].dest] > 0;
  return count;
}

/* Set reaches_header for the N_BLOCKS BLOCKS of the loop.  */
static void
find_paths_to_header (struct finder *finder, const int *blocks, int n_blocks)
{
  const struct sp_cfg *cfg = &finder->graph->cfg;
  int *worklist = SP_NEW (int, n_blocks), n_pending = 0;

  for (int i = 0; i < n_blocks; i++)
    finder->reaches_header[blocks[i]] = false;
  worklist[n_pending++] = finder->header;
  while (n_pending > 0)
    {
      int block = worklist[--n_pending];

      SP_FOR_EACH_PRED (e, cfg, block)
        {
          int src = cfg->edges[e].src;

          if (finder->frequencies[src] > 0 && !finder->reaches_header[src])
            {
              finder->reaches_header[src] = true;
              worklist[n_pending++] = src;
            }
        }
    }
  free (worklist);
}

/* Remove the blocks that cannot reach the header and the incomplete
   if-conversion candidates.  Return whether there were any.  */
static bool
prune_region (struct finder *finder)
{
  const struct sp_cfg *cfg = &finder->graph->cfg;
  int n_blocks;
  const int *blocks = sp_get_region_blocks (cfg, finder->header, &n_blocks);
  bool changed = false;

  find_paths_to_header (finder, blocks, n_blocks);
  for (int i = n_blocks - 1; i >= 0; i--)
    {
      int b = blocks[i];
      int min_successors = finder->ifcvt_roles[b] ? sp_n_succs (cfg, b) : 1;

      if (finder->frequencies[b] > 0
          && (!finder->reaches_header[b]
              || count_region_successors (finder, b) < min_successors))
        {
          finder->frequencies[b] = 0;
          changed = true;
        }
    }
  return changed;
}

/* Recompute the frequencies, which removes the blocks that pruning has made
   unreachable, and add the remaining blocks to REGION.  */
static void
collect_blocks (struct finder *finder, struct sp_hot_region *region)
{
  const struct sp_cfg *cfg = &finder->graph->cfg;

  SP_FOR_EACH_REGION_BLOCK (b, cfg, finder->header)
    {
      if (finder->frequencies[b] > 0)
        finder->frequencies[b] = compute_frequency (finder, b);
      if (finder->frequencies[b] > 0)
        *SP_APPEND (region->blocks, region->n_blocks) = b;
    }
  region->frequencies = SP_NEW (double, region->n_blocks);
  for (int i = 0; i < region->n_blocks; i++)
    {
      int b = region->blocks[i], size = finder->graph->blocks[b].size;
      int n_successors = count_region_successors (finder, b);

      region->frequencies[i] = finder->frequencies[b];
      region->size += size;
      region->iteration_cost += size * finder->frequencies[b];
      region->n_exits += sp_n_succs (cfg, b) - n_successors;
    }
}

/* Whether REGION is a single trace of an innermost loop.  Copying a region
   adds PHIs in and before the inner loops of the original loop, which could
   keep them from being vectorized.  */
static bool
may_precede_vectorizer_p (const struct finder *finder,
                          const struct sp_hot_region *region)
{
  for (int i = 0; i < region->n_blocks; i++)
    if (count_region_successors (finder, region->blocks[i]) != 1)
      return false;
  return sp_innermost_loop_p (&finder->graph->cfg, region->header);
}

static struct sp_hot_region
find_region (struct finder *finder, int header)
{
  struct sp_hot_region region = { .header = header };

  finder->header = header;

  const char *main_reason = add_frequent_blocks (finder);
  while (prune_region (finder))
    ;
  collect_blocks (finder, &region);
  region.precedes_vectorizer = may_precede_vectorizer_p (finder, &region);
  region.repeat_probability = SP_MIN (
      sum_incoming_frequencies (finder, header, true), 1 - min_frequency);
  if (region.repeat_probability <= sp_params.hot_region_min_repeat_probability)
    region.failure = sp_reject_by_limit (
        main_reason, "repeat probability", region.repeat_probability,
        sp_params.hot_region_min_repeat_probability);

  finder->trip_counts[header] = 1 / (1 - region.repeat_probability);
  for (int i = 0; i < region.n_blocks; i++)
    finder->frequencies[region.blocks[i]] = 0;
  return region;
}

/* Return the hotness of HEADER.  If that is unknown, scale its frequency so
   that the thresholds for frequency and hotness coincide.  */
static double
get_loop_hotness (const struct sp_function_profile *profile, int header)
{
  if (profile->hotness > 0)
    return sp_get_block_hotness (profile, header);
  return profile->frequency[header] * sp_params.hot_region_min_hotness
         / sp_params.hot_region_min_frequency;
}

static void
free_region (struct sp_hot_region *region)
{
  free (region->blocks);
  free (region->frequencies);
}

struct sp_hot_regions
sp_find_hot_regions (const struct sp_graph *graph,
                     const struct sp_function_profile *profile,
                     const bool *excluded, enum sp_pipeline_position position)
{
  const struct sp_cfg *cfg = &graph->cfg;
  struct sp_hot_regions result
      = { .ifcvt_roles = sp_find_ifcvt_candidates (graph, position) };
  struct finder finder = { .graph = graph,
                           .profile = profile,
                           .excluded = excluded,
                           .ifcvt_roles = result.ifcvt_roles,
                           .trip_counts = SP_NEW (double, cfg->n_blocks),
                           .frequencies = SP_NEW (double, cfg->n_blocks),
                           .reaches_header = SP_NEW (bool, cfg->n_blocks) };

  for (int i = cfg->n_reachable - 1; i >= 0; i--)
    if (sp_loop_header_p (cfg, cfg->order[i]))
      {
        struct sp_hot_region region = find_region (&finder, cfg->order[i]);

        region.hotness = get_loop_hotness (profile, region.header);
        if (region.hotness >= sp_params.hot_region_min_hotness)
          *SP_APPEND (result.regions, result.n_regions) = region;
        else
          free_region (&region);
      }
  free (finder.trip_counts);
  free (finder.frequencies);
  free (finder.reaches_header);
  return result;
}

void
sp_hot_regions_free (struct sp_hot_regions *regions)
{
  for (int i = 0; i < regions->n_regions; i++)
    free_region (&regions->regions[i]);
  free (regions->regions);
  free (regions->ifcvt_roles);
}
