/* The hot region of a loop: the blocks on its frequent, call-free paths from
   the header back to the header, including those of its inner loops.  */

#ifndef SP_OPTIMIZE_LOOPS_HOT_REGIONS_H
#define SP_OPTIMIZE_LOOPS_HOT_REGIONS_H

#include "ir/analysis/ifcvt-candidates.h"
#include "ir/function-profile.h"
#include "ir/graph.h"
#include "optimize/failure-reason.h"

struct sp_hot_region
{
  int header;
  int *blocks, n_blocks; /* In the order of the CFG, so the header is first. */

  /* Parallel to BLOCKS: the expected executions in an iteration that has not
     left the region.  */
  double *frequencies;

  int size, n_exits;
  double hotness; /* Of the header.  */

  /* Whether it is to be copied before the vectorizer runs.  */
  bool precedes_vectorizer;

  /* The expected instructions that one iteration executes in the region.  */
  double iteration_cost;

  /* The probability that an iteration returns to the header without leaving
     the region.  */
  double repeat_probability;

  struct sp_failure_reason failure;
};

struct sp_hot_regions
{
  /* One for each hot loop, outer loops after their inner loops.  */
  struct sp_hot_region *regions;
  int n_regions;

  /* From sp_find_ifcvt_candidates.  No edge leaves a region from a block that
     has a role.  */
  char *ifcvt_roles;
};

/* Find the hot regions of GRAPH, which was exported at POSITION.  They can be
   duplicated, and contain no block for which EXCLUDED, indexed by block, is
   true.  */
struct sp_hot_regions
sp_find_hot_regions (const struct sp_graph *graph,
                     const struct sp_function_profile *profile,
                     const bool *excluded, enum sp_pipeline_position position);
void sp_hot_regions_free (struct sp_hot_regions *regions);

#endif
