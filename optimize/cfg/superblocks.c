/* Superblock formation by tail duplication (Chang, Mahlke and Hwu, "Using
   Profile Information to Assist Classic Code Optimizations", 1991).  The
   blocks of a trace are duplicated from its first side entrance on, for as
   long as that is profitable.  The trace then has no join, so GCC's later
   passes can optimize the copies with the facts that hold on that path.  The
   growth budget goes to the most frequent traces first.  */

#include "optimize/cfg/superblocks.h"

#include "ir/analysis/ifcvt-candidates.h"
#include "optimize/cfg/traces.h"
#include "optimize/growth-budget.h"
#include "optimize/loops/loop-properties.h"
#include "optimize/params.h"
#include "support/error.h"
#include "support/memory.h"

#include <stdlib.h>

struct planner
{
  const struct sp_graph *graph;
  const struct sp_function_profile *profile;
  struct sp_superblock_plan plan;
  char *ifcvt_roles;

  /* Indexed by block: its predecessor count after the duplications that have
     been planned so far.  */
  int *n_preds;

  long budget; /* The remaining growth, in instructions.  */
};

/* Whether BLOCK has an exception or abnormal predecessor edge, or an abnormal
   successor edge.  */
static bool
has_abnormal_edge_p (const struct sp_cfg *cfg, int block)
{
  SP_FOR_EACH_PRED (e, cfg, block)
    if (!sp_normal_edge_p (&cfg->edges[e]))
      return true;
  SP_FOR_EACH_SUCC (e, cfg, block)
    if (cfg->edges[e].kind == SP_EDGE_ABNORMAL)
      return true;
  return false;
}

/* Whether duplicating the destination of edge E exposes a constant: the block
   computes with one of its PHIs, whose argument for E is an integer.  */
static bool
exposes_constant_p (const struct sp_graph *graph, int e)
{
  int block = graph->cfg.edges[e].dest;
  int pred_index = sp_get_pred_index (&graph->cfg, e);

  SP_FOR_EACH_STMT (stmt, graph, block)
    if (stmt->opcode > SP_OP_CONVERT && stmt->opcode <= SP_OP_LOAD)
      for (int i = 0; i < stmt->n_operands; i++)
        {
          const struct sp_stmt *phi
              = sp_get_def_stmt (graph, sp_get_operand (graph, stmt, i));
          if (phi && phi->opcode == SP_OP_PHI && phi->block == block
              && sp_get_operand (graph, phi, pred_index)->kind
                     == SP_OPERAND_INTEGER)
            return true;
        }
  return false;
}

/* Return the instructions that a copy of BLOCK adds, with one for the jump
   that it may need.  GCC's size of a switch grows with its cases, but switches
   have been lowered, so the cases are in a jump table.  */
static int
get_copy_size (const struct sp_graph *graph, int block)
{
  int size = graph->blocks[block].size + 1;

  return sp_switch_p (&graph->cfg, block)
             ? size - sp_get_last_stmt (graph, block)->size
                   + sp_params.superblock_jump_table_size
             : size;
}

/* Check that a trace that takes edge E with HOTNESS saves enough instructions
   for a copy of its destination.  The side entrances no longer jump to that
   block.  The trace gains an instruction from a constant, and otherwise only
   rarely.  A predicted hotness is too inexact for that estimate.  */
static struct sp_failure_reason
check_hotness (const struct planner *planner, int e, double hotness)
{
  int block = planner->graph->cfg.edges[e].dest;
  bool exposes_constant = exposes_constant_p (planner->graph, e);
  double min_hotness = exposes_constant ? 1 : sp_params.superblock_min_hotness;
  double side_hotness
      = SP_MAX (sp_get_block_hotness (planner->profile, block) - hotness, 0);
  double saving
      = side_hotness
        + hotness * (exposes_constant ? 1 : sp_params.superblock_path_saving);
  double min_saving = sp_params.superblock_min_gain_per_insn
                      * get_copy_size (planner->graph, block);

  if (hotness < min_hotness)
    return sp_reject_by_limit ("not profitable", "path hotness", hotness,
                               min_hotness);
  if (saving < min_saving && sp_hotness_reliable_p (planner->profile))
    return sp_reject_by_limit ("not profitable for the size of the block",
                               "hotness-weighted saving", saving, min_saving);
  return sp_accept ();
}

/* Check that it is profitable to duplicate the destination of edge E for a
   trace that takes E with FREQUENCY.  */
static struct sp_failure_reason
check_profitability (const struct planner *planner, int e, double frequency)
{
  const struct sp_function_profile *profile = planner->profile;
  const struct sp_edge *edge = &planner->graph->cfg.edges[e];
  int size = planner->graph->blocks[edge->dest].size;
  double weighted_frequency = frequency * profile->confidence[edge->src];
  double min_frequency
      = sp_params.superblock_min_frequency_per_insn * SP_MAX (size, 1);

  if (weighted_frequency < min_frequency)
    return sp_reject_by_limit ("not profitable for the size of the block",
                               "confidence-weighted path frequency",
                               weighted_frequency, min_frequency);
  return profile->hotness > 0
             ? check_hotness (planner, e, frequency * profile->hotness)
             : sp_accept ();
}

/* Whether GCC's jump threading can unswitch the loop of BLOCK, by duplicating
   BLOCK and the header for every outcome of an invariant branch.  It does not
   after a superblock has done so for one outcome.  */
static bool
threadable_loop_p (const struct sp_graph *graph, int block)
{
  int header = graph->cfg.block_info[block].loop;

  return header != SP_NONE && sp_branch_p (&graph->cfg, header)
         && graph->blocks[header].size + graph->blocks[block].size
                <= sp_params.superblock_max_threaded_size
         && sp_innermost_loop_p (&graph->cfg, header)
         && sp_invariant_operands_p (graph, sp_get_last_stmt (graph, header),
                                     header);
}

/* Check that the destination of edge E can and should be duplicated for a
   trace that takes E with FREQUENCY.  */
static struct sp_failure_reason
check_duplication (const struct planner *planner, int e, double frequency)
{
  const struct sp_cfg *cfg = &planner->graph->cfg;
  int src = cfg->edges[e].src, dest = cfg->edges[e].dest;
  const struct sp_block *block = &planner->graph->blocks[dest];

  if (planner->ifcvt_roles[src] || planner->ifcvt_roles[dest])
    return sp_reject (SP_ADDS_JUMP_MESSAGE);
  if ((block->flags & SP_BLOCK_NO_DUPLICATE)
      || has_abnormal_edge_p (cfg, dest))
    return sp_reject ("the block cannot be duplicated");
  if (threadable_loop_p (planner->graph, dest))
    return sp_reject ("jump threading unswitches the loop");

  struct sp_failure_reason failure
      = check_profitability (planner, e, frequency);
  if (!sp_failed_p (failure)
      && (block->size > planner->budget || planner->budget == 0))
    return sp_reject_over_budget (block->size, planner->budget);
  return failure;
}

/* Plan the tail that starts at the destination of the trace edge E, which has
   a side entrance.  Return the edge at which to continue along the trace, or
   SP_NONE at its end.  */
static int
plan_tail (struct planner *planner, int e)
{
  const struct sp_cfg *cfg = &planner->graph->cfg;
  const int *next_edge = planner->plan.next_edge;
  struct sp_superblock_tail tail = { .edge = e };
  double frequency = planner->profile->frequency[cfg->edges[e].src];
  struct sp_failure_reason failure = sp_accept ();

  for (; e != SP_NONE; e = next_edge[cfg->edges[e].dest])
    {
      int block = cfg->edges[e].dest;

      frequency *= planner->profile->probability[e];
      failure = check_duplication (planner, e, frequency);
      if (sp_failed_p (failure))
        break;
      tail.n_blocks++;
      tail.size += planner->graph->blocks[block].size;
      planner->budget -= planner->graph->blocks[block].size;
      SP_ASSERT (planner->n_preds[block] > 1);
      planner->n_preds[block]--;
      SP_FOR_EACH_SUCC (succ, cfg, block)
        planner->n_preds[cfg->edges[succ].dest]++;
    }
  if (tail.n_blocks == 0)
    tail.failure = failure;
  *SP_APPEND (planner->plan.tails, planner->plan.n_tails) = tail;
  return e == SP_NONE ? e : next_edge[cfg->edges[e].dest];
}

struct sp_superblock_plan
sp_plan_superblocks (const struct sp_graph *graph,
                     const struct sp_function_profile *profile, int growth)
{
  const struct sp_cfg *cfg = &graph->cfg;
  struct sp_traces traces = sp_select_traces (graph, profile);
  struct planner planner
      = { .graph = graph,
          .profile = profile,
          .plan.next_edge = traces.next_edge,
          .ifcvt_roles = sp_find_ifcvt_candidates (graph, SP_AFTER_LOOPS),
          .n_preds = SP_NEW (int, cfg->n_blocks),
          .budget = sp_get_growth_budget (graph, 0, growth) };

  for (int b = 0; b < cfg->n_blocks; b++)
    planner.n_preds[b] = sp_n_preds (cfg, b);

  for (int i = 0; i < traces.n_traces; i++)
    for (int e = traces.next_edge[traces.heads[i]]; e != SP_NONE;)
      e = planner.n_preds[cfg->edges[e].dest] > 1
              ? plan_tail (&planner, e)
              : traces.next_edge[cfg->edges[e].dest];

  traces.next_edge = nullptr; /* The plan owns it.  */
  sp_traces_free (&traces);
  free (planner.ifcvt_roles);
  free (planner.n_preds);
  return planner.plan;
}

void
sp_superblock_plan_free (struct sp_superblock_plan *plan)
{
  free (plan->tails);
  free (plan->next_edge);
}
