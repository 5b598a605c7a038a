/* Rotate small loops so that they end in an exit test.

   A loop that is entered in the middle can be placed so that the entry falls
   through, or so that the iteration needs no unconditional jump.  GCC and
   Ext-TSP prefer the former if the trip count is low.  If the profile is
   wrong, that costs a jump per iteration, whereas the opposite error costs one
   per entry.

   A loop is found as a cycle: consecutive blocks that each fall through to the
   next, where the last can continue to the first.  The size of a cycle is
   bounded, so the time is linear.  */

#include "optimize/layout/loop-rotation.h"

#include "optimize/params.h"
#include "support/memory.h"

#include <string.h>

/* Return the edge from SRC to DEST that can fall through, or SP_NONE.  */
static int
find_fallthru_edge (const struct sp_cfg *cfg, int src, int dest)
{
  if (sp_n_succs (cfg, src) <= 2)
    SP_FOR_EACH_SUCC (e, cfg, src)
      if (cfg->edges[e].dest == dest && sp_can_fallthru_p (&cfg->edges[e]))
        return e;
  return SP_NONE;
}

/* Return the index in ORDER of the first block of the shortest cycle that ends
   at index LAST and has several blocks, or SP_NONE.  */
static int
find_cycle_start (const struct sp_machine_cfg *code, const int *order,
                  int last)
{
  const struct sp_machine_block *last_block = &code->blocks[order[last]];
  int size = last_block->size;

  for (int i = last - 1; i > 0; i--)
    {
      const struct sp_machine_block *block = &code->blocks[order[i]];

      size += SP_MAX (block->size, 1);
      if (size > sp_params.rotation_max_bytes
          || block->partition != last_block->partition
          || find_fallthru_edge (&code->cfg, order[i], order[i + 1])
                 == SP_NONE)
        break;
      if (find_fallthru_edge (&code->cfg, order[last], order[i]) != SP_NONE)
        return i;
    }
  return SP_NONE;
}

/* Return the edge by which the branch of CYCLE[INDEX] leaves the LENGTH blocks
   of CYCLE, or SP_NONE.  */
static int
find_exit_edge (const struct sp_cfg *cfg, const int *cycle, int length,
                int index)
{
  if (sp_n_succs (cfg, cycle[index]) == 2)
    SP_FOR_EACH_SUCC (e, cfg, cycle[index])
      {
        int i = 0;

        while (i < length && cycle[i] != cfg->edges[e].dest)
          i++;
        if (i == length && sp_can_fallthru_p (&cfg->edges[e]))
          return e;
      }
  return SP_NONE;
}

/* Return the index of the block that should be the last of CYCLE, which has
   LENGTH blocks and precedes NEXT_BLOCK.  That is the exit test that can fall
   through to NEXT_BLOCK or, failing that, the one that exits most often.  */
static int
select_last_block (const struct sp_machine_cfg *code, const int *cycle,
                   int length, int next_block)
{
  int best = length - 1;
  double best_flow = -1;

  for (int i = length - 1; i >= 0; i--)
    {
      int e = find_exit_edge (&code->cfg, cycle, length, i);

      /* GCC makes the conditional jump go to the more probable successor.  */
      if (e == SP_NONE || 2 * code->flow[e] > code->blocks[cycle[i]].frequency)
        continue;
      if (code->cfg.edges[e].dest == next_block)
        return i;
      if (code->flow[e] > best_flow)
        {
          best = i;
          best_flow = code->flow[e];
        }
    }
  return best;
}

int
sp_rotate_loops (const struct sp_machine_cfg *code, int *order)
{
  int n_blocks = code->cfg.n_blocks, n_rotated = 0;

  for (int last = 1; last < n_blocks; last++)
    {
      int next_block = last + 1 < n_blocks ? order[last + 1] : SP_NONE;

      if (find_fallthru_edge (&code->cfg, order[last], next_block) != SP_NONE)
        continue;

      int first = find_cycle_start (code, order, last);
      if (first == SP_NONE)
        continue;

      int *cycle = order + first, length = last - first + 1;
      int n_moved
          = length - 1 - select_last_block (code, cycle, length, next_block);

      n_rotated += n_moved > 0;
      for (int i = 0; i < n_moved; i++)
        {
          int block = cycle[length - 1];

          memmove (cycle + 1, cycle, (length - 1) * sizeof *cycle);
          cycle[0] = block;
        }
    }
  return n_rotated;
}
