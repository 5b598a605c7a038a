/* Verifiers for the machine CFG and for the plans of partitioning, block
   placement, alignment and dispatch threading.  */

#include "optimize/layout/verify-layout.h"

#include "optimize/cfg/verify-paths.h"
#include "ir/verify.h"
#include "support/memory.h"

#include <stdlib.h>

bool
sp_verify_machine_cfg (const struct sp_machine_cfg *code,
                       struct sp_error *error)
{
  SP_REQUIRE (sp_finite_nonnegative_p (code->hotness),
              "the function has the hotness %g", code->hotness);
  for (int b = 0; b < code->cfg.n_blocks; b++)
    SP_REQUIRE (code->blocks[b].size >= 0
                    && sp_finite_nonnegative_p (code->blocks[b].frequency),
                "block %d has the size %d and the frequency %g", b,
                code->blocks[b].size, code->blocks[b].frequency);
  for (int e = 0; e < code->cfg.n_edges; e++)
    SP_REQUIRE (sp_finite_nonnegative_p (code->flow[e]),
                "edge %d has the frequency %g", e, code->flow[e]);
  return sp_verify_edge_lists (&code->cfg, error);
}

bool
sp_verify_partition_plan (const struct sp_machine_cfg *code,
                          const struct sp_partition_plan *plan,
                          struct sp_error *error)
{
  int sizes[SP_PARTITION_COLD + 1] = {};

  SP_REQUIRE (code->blocks[0].partition == SP_PARTITION_MAIN,
              "block 0 is not in the main partition");
  for (int b = 0; b < code->cfg.n_blocks; b++)
    sizes[code->blocks[b].partition] += code->blocks[b].size;

  /* The cold partition also has the blocks that GCC put there.  */
  SP_REQUIRE (plan->end_size == sizes[SP_PARTITION_END]
                  && plan->cold_size <= sizes[SP_PARTITION_COLD],
              "end_size %d and cold_size %d do not match the blocks",
              plan->end_size, plan->cold_size);
  SP_REQUIRE (!sp_failed_p (plan->failure) || plan->cold_size == 0,
              "a rejected cold section has %d bytes", plan->cold_size);
  return true;
}

/* Return the index of the first element of ORDER that is out of range or
   repeated, or SP_NONE if ORDER is a permutation of N_BLOCKS blocks.  */
static int
find_permutation_error (const int *order, int n_blocks)
{
  bool *seen = SP_NEW (bool, n_blocks);
  int i = 0;

  while (i < n_blocks && sp_valid_index_p (order[i], n_blocks)
         && !seen[order[i]])
    seen[order[i++]] = true;
  free (seen);
  return i < n_blocks ? i : SP_NONE;
}

bool
sp_verify_block_order (const struct sp_machine_cfg *code, const int *order,
                       struct sp_error *error)
{
  int index = find_permutation_error (order, code->cfg.n_blocks);

  SP_REQUIRE (index == SP_NONE,
              "the order is not a permutation: element %d is %d", index,
              order[index]);
  SP_REQUIRE (order[0] == 0, "the order starts with block %d", order[0]);
  for (int i = 1; i < code->cfg.n_blocks; i++)
    SP_REQUIRE (code->blocks[order[i - 1]].partition
                    <= code->blocks[order[i]].partition,
                "block %d follows a block of a later partition", order[i]);
  return true;
}

bool
sp_verify_alignment_plan (const struct sp_machine_cfg *code,
                          const struct sp_block_alignment *plan, int growth,
                          struct sp_error *error)
{
  double padding = 0, budget = sp_get_alignment_budget (code, growth);

  for (int b = 0; b < code->cfg.n_blocks; b++)
    {
      int max_skip = plan[b].max_skip;

      SP_REQUIRE (max_skip >= SP_NO_ALIGNMENT && max_skip < SP_FETCH_LINE_SIZE,
                  "block %d has the max_skip %d", b, max_skip);
      if (max_skip > 0)
        padding += sp_get_mean_padding (max_skip);
    }
  SP_REQUIRE (padding <= budget,
              "padding of %g bytes exceeds the budget of %g", padding, budget);
  return true;
}

bool
sp_verify_dispatch_plan (const struct sp_graph *graph,
                         const struct sp_dispatch_plan *plan, int growth,
                         struct sp_error *error)
{
  long size = 0;

  if (!sp_verify_next_edges (&graph->cfg, plan->next_edge, error))
    return false;
  for (int i = 0; i < plan->n_copies; i++)
    {
      const struct sp_dispatch_copy *copy = &plan->copies[i];
      struct sp_copied_path path = { copy->edge, copy->n_blocks, copy->size };
      int last_block = SP_NONE;

      if (!sp_verify_copied_path (graph, plan->next_edge, path, &last_block,
                                  error))
        return false;
      SP_REQUIRE (sp_switch_p (&graph->cfg, last_block),
                  "copy %d does not end in an indirect jump", i);

      /* A copy that starts on the path of another is shorter.  */
      SP_REQUIRE (i == 0 || copy[-1].n_blocks >= copy->n_blocks,
                  "copy %d follows a shorter one", i);
      size += sp_failed_p (copy->failure) ? 0 : copy->size;
    }
  return sp_verify_budget (size, sp_get_dispatch_budget (graph, growth),
                           error);
}
