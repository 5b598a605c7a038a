/* Planning of hot/cold partitioning, or procedure splitting (Pettis and
   Hansen, "Profile Guided Code Positioning", PLDI 1990).

   A block is rare if every path from the entry to it includes an edge that is
   almost never taken.  A depth-first search over the other edges finds the
   blocks that are not.  Only the address of a rare block changes, so a wrong
   estimate costs at most a longer jump.  The time is O(V + E).  */

#include "optimize/layout/partitioning.h"

#include "optimize/params.h"
#include "support/error.h"
#include "support/memory.h"

#include <stdlib.h>

/* Whether EDGE is almost never taken.  This compares the frequencies of its
   blocks, because the edges of jump tables lose their probabilities.  */
static bool
rare_edge_p (const struct sp_machine_cfg *code, const struct sp_edge *edge)
{
  double frequency = code->blocks[edge->dest].frequency;

  return frequency < sp_params.partition_rare_fraction
                         * SP_MIN (code->blocks[edge->src].frequency, 1)
         && sp_known_not_hot_p (code, frequency);
}

/* Return a new array, indexed by block, that is true for the rare blocks of
   the main partition.  STACK has room for every block.  */
static bool *
find_rare_blocks (const struct sp_machine_cfg *code, int *stack)
{
  const struct sp_cfg *cfg = &code->cfg;
  bool *is_rare = SP_NEW (bool, cfg->n_blocks);
  int depth = 0;

  for (int b = 1; b < cfg->n_blocks; b++)
    is_rare[b] = code->blocks[b].partition == SP_PARTITION_MAIN;
  stack[depth++] = 0;
  while (depth > 0)
    {
      int block = stack[--depth];

      SP_FOR_EACH_SUCC (e, cfg, block)
        {
          int dest = cfg->edges[e].dest;

          if (is_rare[dest] && !rare_edge_p (code, &cfg->edges[e]))
            {
              is_rare[dest] = false;
              stack[depth++] = dest;
            }
        }
    }
  return is_rare;
}

/* Move the rare blocks that are pinned to their section to the end partition,
   and clear them in IS_RARE.  Do the same for the rare blocks that lead to
   them, because GCC requires every hot block to be reachable through hot
   blocks.  STACK has room for every block.  */
static void
move_pinned_blocks (struct sp_machine_cfg *code, bool *is_rare, int *stack)
{
  const struct sp_cfg *cfg = &code->cfg;
  int depth = 0;

  for (int b = 0; b < cfg->n_blocks; b++)
    if (is_rare[b] && code->blocks[b].pinned)
      {
        is_rare[b] = false;
        stack[depth++] = b;
      }
  while (depth > 0)
    {
      int block = stack[--depth];

      code->blocks[block].partition = SP_PARTITION_END;
      SP_FOR_EACH_PRED (e, cfg, block)
        {
          int src = cfg->edges[e].src;

          if (is_rare[src])
            {
              is_rare[src] = false;
              stack[depth++] = src;
            }
        }
    }
}

struct sp_partition_plan
sp_plan_partitions (struct sp_machine_cfg *code, bool has_cold_section)
{
  struct sp_partition_plan plan = {};
  int n_blocks = code->cfg.n_blocks, rare_size = 0;

  if (sp_get_max_frequency (code) * code->hotness < 1)
    return plan;

  int *stack = SP_NEW (int, n_blocks);
  bool *is_rare = find_rare_blocks (code, stack);

  move_pinned_blocks (code, is_rare, stack);
  for (int b = 0; b < n_blocks; b++)
    rare_size += is_rare[b] ? code->blocks[b].size : 0;
  if (rare_size > 0 && !has_cold_section)
    plan.failure = sp_reject ("the function cannot have a cold section");
  else if (rare_size > 0 && rare_size < sp_params.partition_min_cold_bytes)
    plan.failure = sp_reject_by_limit ("not profitable", "size", rare_size,
                                       sp_params.partition_min_cold_bytes);
  else
    plan.cold_size = rare_size;

  for (int b = 0; b < n_blocks; b++)
    {
      SP_ASSERT (!is_rare[b] || !code->blocks[b].pinned);
      if (is_rare[b])
        code->blocks[b].partition
            = plan.cold_size ? SP_PARTITION_COLD : SP_PARTITION_END;
      if (code->blocks[b].partition == SP_PARTITION_END)
        plan.end_size += code->blocks[b].size;
    }
  free (stack);
  free (is_rare);
  return plan;
}
