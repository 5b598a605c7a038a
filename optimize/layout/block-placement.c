/* Basic block placement by the Ext-TSP model (Newell and Pupyrev, "Improved
   Basic Block Reordering", 2020).

   The score of an order is a sum over the edges.  A fallthrough contributes
   its frequency, and a short jump a fraction of that, which decreases linearly
   with its distance.  Each block starts as a chain of its own, and pairs of
   chains are merged greedily, in order of decreasing gain.  The chains that
   remain are concatenated in order of decreasing execution density.

   Unlike the paper, this splits two chains only at the ends of an edge between
   them, which suffices to rotate a loop or to insert one chain into another.
   Instead of a priority queue, it sweeps over the edges with a gain threshold
   that halves each time.  Long chains are only concatenated, so scoring takes
   O(E) time in total.  */

#include "optimize/layout/block-placement.h"

#include "optimize/layout/loop-rotation.h"
#include "optimize/params.h"
#include "support/error.h"
#include "support/memory.h"

#include <stdlib.h>
#include <string.h>

/* A sequence of blocks that will be contiguous.  */
struct chain
{
  int *blocks;
  int length;
  double score;   /* Of the edges within the chain.  */
  double density; /* Executions per byte; set by concatenate_chains.  */
};

/* An edge along which two chains may be merged.  */
struct merge_candidate
{
  int edge;

  /* Initially the highest score of the edge; afterwards the gain of the most
     recent attempt to merge.  */
  double gain;
};

struct planner
{
  const struct sp_machine_cfg *code;

  /* Indexed by the first block of the chain; the other elements are empty.  */
  struct chain *chains;

  int *chain_index; /* Indexed by block.  */
  int *offsets;     /* Indexed by block; SP_NONE outside compute_score.  */

  /* Scratch space for the merge being scored and the best one so far.  */
  int *trial_order, *best_order;

  /* Added to the frequency of every fallthrough, so that rarely executed
     blocks are merged too rather than connected by jumps.  */
  double min_flow;
};

/* Return the score of edge E if it falls through.  */
static double
get_fallthru_score (const struct planner *planner, int e)
{
  const struct sp_machine_cfg *code = planner->code;

  return (code->flow[e] + planner->min_flow)
         * (code->cfg.edges[e].kind == SP_EDGE_UNCONDITIONAL
                ? sp_params.placement_unconditional_fallthru_weight
                : 1);
}

/* Return the score of edge E if it is a jump over DISTANCE bytes, which is
   negative for a backward jump.  */
static double
get_jump_score (const struct planner *planner, int e, int distance)
{
  double relative_distance
      = distance < 0
            ? distance * (-1.0 / sp_params.placement_backward_distance)
            : distance * (1.0 / sp_params.placement_forward_distance);

  if (relative_distance >= 1)
    return 0;
  return planner->code->flow[e] * sp_params.placement_jump_weight
         * (1 - relative_distance);
}

/* Return the score of the edges among the N_BLOCKS BLOCKS, if they are placed
   in that order.  */
static double
compute_score (const struct planner *planner, const int *blocks, int n_blocks)
{
  const struct sp_machine_cfg *code = planner->code;
  int *offsets = planner->offsets;
  double score = 0;

  for (int i = 0, offset = 0; i < n_blocks; i++)
    {
      offsets[blocks[i]] = offset;
      offset += code->blocks[blocks[i]].size;
    }
  for (int i = 0; i < n_blocks; i++)
    {
      int end = offsets[blocks[i]] + code->blocks[blocks[i]].size;

      SP_FOR_EACH_SUCC (e, &code->cfg, blocks[i])
        {
          const struct sp_edge *edge = &code->cfg.edges[e];

          if (i + 1 < n_blocks && edge->dest == blocks[i + 1]
              && sp_can_fallthru_p (edge))
            score += get_fallthru_score (planner, e);
          else if (offsets[edge->dest] != SP_NONE)
            score += get_jump_score (planner, e, offsets[edge->dest] - end);
        }
    }
  for (int i = 0; i < n_blocks; i++)
    offsets[blocks[i]] = SP_NONE;
  return score;
}

/* Return the index of BLOCK in CHAIN, which contains it.  */
static int
find_block_index (const struct chain *chain, int block)
{
  int i = 0;

  while (i < chain->length && chain->blocks[i] != block)
    i++;
  SP_ASSERT (i < chain->length);
  return i;
}

/* An edge splits the chain of its source into the segments A, which ends with
   the source, and B.  It splits the chain of its destination into C and D,
   which starts with the destination.  These are the orders in which the
   segments may be merged; the first is plain concatenation.  */
static const char merge_orders[][5]
    = { "ABCD", "CDAB", "ACDB", "CABD", "ADBC",
        "ADCB", "BADC", "CADB", "BCAD", "CBAD" };

enum
{
  N_SEGMENTS = 4,
  N_MERGE_KEYS = N_SEGMENTS * N_SEGMENTS * N_SEGMENTS * N_SEGMENTS
};

/* Write the blocks of SEGMENTS to BLOCKS, in MERGE_ORDER.  Return a key below
   N_MERGE_KEYS that is the same for orders which differ only in empty
   segments.  */
static int
concatenate_segments (int *blocks, const struct chain *segments,
                      const char *merge_order)
{
  int key = 0;

  for (const char *letter = merge_order; *letter; letter++)
    {
      const struct chain *segment = &segments[*letter - 'A'];

      memcpy (blocks, segment->blocks, segment->length * sizeof *blocks);
      blocks += segment->length;
      if (segment->length > 0)
        key = key * N_SEGMENTS + (*letter - 'A');
    }
  return key;
}

/* Find the best merge of the chains SRC and DEST, which edge E connects.
   Store it in PLANNER's best_order and return its gain.  Return 0 if no merge
   increases the score.  */
static double
find_best_merge (struct planner *planner, int e, const struct chain *src,
                 const struct chain *dest)
{
  const struct sp_edge *edge = &planner->code->cfg.edges[e];
  int length = src->length + dest->length;
  int src_split = find_block_index (src, edge->src) + 1;
  int dest_split = find_block_index (dest, edge->dest);
  const struct chain segments[N_SEGMENTS] = {
    { .blocks = src->blocks, .length = src_split },
    { .blocks = src->blocks + src_split, .length = src->length - src_split },
    { .blocks = dest->blocks, .length = dest_split },
    { .blocks = dest->blocks + dest_split,
      .length = dest->length - dest_split },
  };
  bool has_entry = src->blocks[0] == 0 || dest->blocks[0] == 0;
  bool tried[N_MERGE_KEYS] = { false };
  double best_gain = 0;

  if (length > sp_params.placement_max_split_blocks)
    {
      if (src_split < src->length || dest_split > 0 || edge->dest == 0
          || !sp_can_fallthru_p (edge))
        return 0;
      concatenate_segments (planner->best_order, segments, merge_orders[0]);
      return get_fallthru_score (planner, e);
    }
  for (int i = 0; i < SP_LENGTH (merge_orders); i++)
    {
      int key = concatenate_segments (planner->trial_order, segments,
                                      merge_orders[i]);

      if (tried[key] || (has_entry && planner->trial_order[0] != 0))
        continue;
      tried[key] = true;

      double gain = compute_score (planner, planner->trial_order, length)
                    - src->score - dest->score;
      if (gain > best_gain)
        {
          best_gain = gain;
          memcpy (planner->best_order, planner->trial_order,
                  length * sizeof (int));
        }
    }
  return best_gain;
}

/* Create a chain with SCORE from a copy of the LENGTH BLOCKS.  */
static void
add_chain (struct planner *planner, const int *blocks, int length,
           double score)
{
  struct chain *chain = &planner->chains[blocks[0]];

  *chain = (struct chain){ SP_NEW (int, length), length, score, 0 };
  memcpy (chain->blocks, blocks, length * sizeof *blocks);
  for (int i = 0; i < length; i++)
    planner->chain_index[blocks[i]] = blocks[0];
}

/* Update the gain of CANDIDATE, and merge its chains if that is at least
   THRESHOLD.  */
static void
try_merge (struct planner *planner, struct merge_candidate *candidate,
           double threshold)
{
  const struct sp_edge *edge = &planner->code->cfg.edges[candidate->edge];
  struct chain *src = &planner->chains[planner->chain_index[edge->src]];
  struct chain *dest = &planner->chains[planner->chain_index[edge->dest]];

  candidate->gain
      = src == dest ? 0
                    : find_best_merge (planner, candidate->edge, src, dest);
  if (candidate->gain < threshold)
    return;

  int length = src->length + dest->length;
  double score = src->score + dest->score + candidate->gain;

  free (src->blocks);
  free (dest->blocks);
  *src = *dest = (struct chain){};
  add_chain (planner, planner->best_order, length, score);
}

/* Order merge candidates by decreasing gain, then by edge index.  */
static int
compare_candidates (const void *first, const void *second)
{
  const struct merge_candidate *a = first, *b = second;
  int order = SP_COMPARE (b->gain, a->gain);

  return order ? order : SP_COMPARE (a->edge, b->edge);
}

/* Whether E is a normal edge within the main partition of CODE.  */
static bool
main_partition_edge_p (const struct sp_machine_cfg *code, int e)
{
  const struct sp_edge *edge = &code->cfg.edges[e];

  return code->blocks[edge->src].partition == SP_PARTITION_MAIN
         && code->blocks[edge->dest].partition == SP_PARTITION_MAIN
         && sp_normal_edge_p (edge);
}

static void
merge_chains (struct planner *planner)
{
  const struct sp_machine_cfg *code = planner->code;
  struct merge_candidate *candidates
      = SP_NEW (struct merge_candidate, code->cfg.n_edges);
  int n_candidates = 0;

  for (int e = 0; e < code->cfg.n_edges; e++)
    if (main_partition_edge_p (code, e))
      {
        double gain = sp_can_fallthru_p (&code->cfg.edges[e])
                          ? get_fallthru_score (planner, e)
                          : get_jump_score (planner, e, 0);

        candidates[n_candidates++] = (struct merge_candidate){ e, gain };
      }
  qsort (candidates, n_candidates, sizeof *candidates, compare_candidates);

  double threshold = sp_get_max_frequency (code);
  for (int sweep = 0; sweep < sp_params.placement_sweeps; sweep++)
    {
      for (int i = 0; i < n_candidates; i++)
        if (candidates[i].gain >= threshold)
          try_merge (planner, &candidates[i], threshold);
      threshold /= 2;
    }
  free (candidates);
}

/* Order chains by decreasing density, then by their first block.  */
static int
compare_chains (const void *first, const void *second)
{
  const struct chain *a = first, *b = second;
  int order = SP_COMPARE (b->density, a->density);

  return order ? order : SP_COMPARE (a->blocks[0], b->blocks[0]);
}

/* Write the blocks of all chains to ORDER, starting with the entry chain, and
   free the chains.  */
static void
concatenate_chains (struct planner *planner, int *order)
{
  const struct sp_machine_cfg *code = planner->code;
  struct chain *chains = planner->chains;
  int n_chains = 0;

  for (int b = 0; b < code->cfg.n_blocks; b++)
    if (chains[b].length > 0)
      {
        double frequency = 0, size = 1;

        for (int i = 0; i < chains[b].length; i++)
          {
            frequency += code->blocks[chains[b].blocks[i]].frequency;
            size += code->blocks[chains[b].blocks[i]].size;
          }
        chains[b].density = frequency / size;
        chains[n_chains++] = chains[b];
      }
  SP_ASSERT (n_chains > 0 && chains[0].blocks[0] == 0);
  qsort (chains + 1, n_chains - 1, sizeof *chains, compare_chains);
  for (int i = 0; i < n_chains; order += chains[i++].length)
    {
      memcpy (order, chains[i].blocks, chains[i].length * sizeof *order);
      free (chains[i].blocks);
    }
}

/* Reorder the first N_MAIN blocks of ORDER, which are the main partition,
   unless the score would not increase enough.  */
static struct sp_failure_reason
reorder_blocks (const struct sp_machine_cfg *code, int *order, int n_main)
{
  int n_blocks = code->cfg.n_blocks;
  struct planner planner = {
    .code = code,
    .chains = SP_NEW (struct chain, n_blocks),
    .chain_index = SP_NEW (int, n_blocks),
    .offsets = SP_NEW (int, n_blocks),
    .trial_order = SP_NEW (int, n_main),
    .best_order = SP_NEW (int, n_main),

    /* This reaches the threshold of the last four sweeps.  */
    .min_flow
    = sp_get_max_frequency (code) / (1 << (sp_params.placement_sweeps - 4)),
  };

  for (int b = 0; b < n_blocks; b++)
    planner.offsets[b] = SP_NONE;
  for (int i = 0; i < n_main; i++)
    add_chain (&planner, &order[i], 1, compute_score (&planner, &order[i], 1));
  merge_chains (&planner);
  concatenate_chains (&planner, planner.best_order);

  double score = compute_score (&planner, planner.best_order, n_main);
  double min_score = compute_score (&planner, order, n_main)
                     * (1 + sp_params.placement_min_improvement);
  struct sp_failure_reason failure = sp_accept ();

  if (score > min_score)
    memcpy (order, planner.best_order, n_main * sizeof *order);
  else
    failure = sp_reject_by_limit ("not profitable", "Ext-TSP score", score,
                                  min_score);
  free (planner.chains);
  free (planner.chain_index);
  free (planner.offsets);
  free (planner.trial_order);
  free (planner.best_order);
  return failure;
}

/* Return the jumps taken per call within the main partition, which is the
   first N_MAIN blocks of ORDER.  */
static double
count_taken_jumps (const struct sp_machine_cfg *code, const int *order,
                   int n_main)
{
  double jumps = 0;

  for (int i = 0; i < n_main; i++)
    SP_FOR_EACH_SUCC (e, &code->cfg, order[i])
      if (main_partition_edge_p (code, e)
          && (i + 1 == n_main || code->cfg.edges[e].dest != order[i + 1]
              || !sp_can_fallthru_p (&code->cfg.edges[e])))
        jumps += code->flow[e];
  return jumps;
}

int *
sp_order_by_partition (const struct sp_machine_cfg *code)
{
  int *order = SP_NEW (int, code->cfg.n_blocks), n_placed = 0;

  for (enum sp_partition partition = SP_PARTITION_MAIN;
       partition <= SP_PARTITION_COLD; partition++)
    for (int b = 0; b < code->cfg.n_blocks; b++)
      if (code->blocks[b].partition == partition)
        order[n_placed++] = b;
  return order;
}

struct sp_placement_plan
sp_plan_block_placement (const struct sp_machine_cfg *code)
{
  struct sp_placement_plan plan = { .order = sp_order_by_partition (code) };
  double max_frequency = sp_get_max_frequency (code);
  int n_main = 0;

  for (int b = 0; b < code->cfg.n_blocks; b++)
    n_main += code->blocks[b].partition == SP_PARTITION_MAIN;
  plan.jumps_before = count_taken_jumps (code, plan.order, n_main);
  if (sp_known_not_hot_p (code, max_frequency))
    plan.failure = sp_reject_by_limit (
        "the function is not hot", "maximum hotness",
        max_frequency * code->hotness, SP_NOT_HOT_THRESHOLD);
  else if (n_main > sp_params.placement_max_blocks)
    plan.failure
        = sp_reject_by_limit ("the function is too large", "block count",
                              n_main, sp_params.placement_max_blocks);
  else
    plan.failure = reorder_blocks (code, plan.order, n_main);
  plan.n_rotated_loops = sp_rotate_loops (code, plan.order);
  plan.jumps_after = count_taken_jumps (code, plan.order, n_main);
  return plan;
}
