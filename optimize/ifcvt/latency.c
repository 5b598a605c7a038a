/* Latencies along def-use chains.

   A conditional move waits for its condition, whereas a predicted jump lets
   the processor continue with one operand.  That matters if the condition is
   part of a recurrence, as in a search, where the selected value is the
   address of the next key.  If a jump saves S cycles when it is predicted and
   loses P when it is not, it breaks even at a misprediction rate of
   S / (S + P).  */

#include "optimize/ifcvt/latency.h"

#include "optimize/params.h"
#include "support/memory.h"

#include <stdlib.h>

/* Return the approximate latency of STMT in cycles.  */
static int
get_stmt_latency (const struct sp_graph *graph, const struct sp_stmt *stmt)
{
  if (stmt->opcode == SP_OP_LOAD)
    return sp_params.ifcvt_load_latency;
  if (stmt->opcode == SP_OP_CALL && stmt->detail != SP_CALLEE_INTRINSIC)
    return sp_params.ifcvt_call_latency;
  if (stmt->n_operands != 2 || stmt->opcode == SP_OP_PHI)
    return 0;

  const struct sp_operand *second = sp_get_operand (graph, stmt, 1);
  if (stmt->opcode == SP_OP_DIVIDE || stmt->opcode == SP_OP_REMAINDER)
    return second->kind == SP_OPERAND_INTEGER
               ? sp_params.ifcvt_multiply_latency
               : sp_params.ifcvt_divide_latency;
  return stmt->opcode == SP_OP_MULTIPLY || second->type == SP_TYPE_FLOAT
             ? sp_params.ifcvt_multiply_latency
             : 1;
}

/* Whether OPERAND is a floating-point result of a loop that is deeper than
   BLOCK.  The processor leaves a reduction long before its last addition is
   done.  */
static bool
float_loop_result_p (const struct sp_graph *graph,
                     const struct sp_operand *operand, int block)
{
  const struct sp_stmt *def = sp_get_def_stmt (graph, operand);
  const struct sp_block_info *info = graph->cfg.block_info;

  return def && operand->type == SP_TYPE_FLOAT
         && info[def->block].depth > info[block].depth;
}

int
sp_compute_condition_latency (const struct sp_graph *graph, int test)
{
  const struct sp_stmt *first = graph->stmts + graph->blocks[test].first_stmt;
  int *ready_cycle = SP_NEW (int, graph->blocks[test].n_stmts), cycle = 0;

  SP_FOR_EACH_STMT (stmt, graph, test)
    {
      cycle = 0;
      for (int i = 0; i < stmt->n_operands; i++)
        {
          const struct sp_operand *operand = sp_get_operand (graph, stmt, i);
          const struct sp_stmt *def = sp_get_def_stmt (graph, operand);

          if (def && def->block == test)
            cycle = SP_MAX (cycle, ready_cycle[def - first]);
          else if (float_loop_result_p (graph, operand, test))
            cycle = SP_MAX (cycle, sp_params.ifcvt_reduction_latency);
        }
      cycle += get_stmt_latency (graph, stmt);
      ready_cycle[stmt - first] = cycle;
    }
  free (ready_cycle);
  return cycle;
}

/* A bounded backward search for the values that a region selected in the
   previous iteration of the loop at HEADER.  */
struct recurrence_search
{
  const struct sp_graph *graph;
  int header, join;
  int budget; /* The number of operands that it may still visit.  */
};

/* Return the length in cycles of the longest path to the result of STMT from a
   PHI of the join, or SP_NONE if there is none.  IN_PREVIOUS_ITERATION says
   whether SEARCH has passed a PHI of the header.  */
static int
/* NOLINTNEXTLINE(misc-no-recursion) */
compute_path_latency (struct recurrence_search *search,
                      const struct sp_stmt *stmt, bool in_previous_iteration)
{
  const struct sp_graph *graph = search->graph;
  int latency = SP_NONE;

  if (!stmt || !sp_in_loop_p (&graph->cfg, stmt->block, search->header))
    return SP_NONE;
  if (stmt->opcode == SP_OP_PHI && stmt->block == search->join)
    return 0;
  if (stmt->opcode == SP_OP_PHI && sp_loop_header_p (&graph->cfg, stmt->block))
    {
      if (in_previous_iteration || stmt->block != search->header)
        return SP_NONE;
      in_previous_iteration = true;
    }
  for (int i = 0; i < stmt->n_operands && --search->budget >= 0; i++)
    {
      int operand_latency = compute_path_latency (
          search, sp_get_def_stmt (graph, sp_get_operand (graph, stmt, i)),
          in_previous_iteration);

      latency = SP_MAX (latency, operand_latency);
    }
  return latency == SP_NONE ? SP_NONE
                            : latency + get_stmt_latency (graph, stmt);
}

int
sp_compute_recurrence_delay (const struct sp_graph *graph,
                             const struct sp_ifcvt_region *region)
{
  struct recurrence_search search
      = { graph, graph->cfg.block_info[region->test].loop, region->join,
          sp_params.ifcvt_max_recurrence_operands };

  if (search.header == SP_NONE)
    return 0;

  int condition_latency = compute_path_latency (
      &search, sp_get_last_stmt (graph, region->test), false);
  if (condition_latency == SP_NONE)
    return 0;

  /* A jump would wait for the selected value too.  */
  int value_latency = 0;
  SP_FOR_EACH_STMT (phi, graph, region->join)
    {
      if (phi->opcode != SP_OP_PHI)
        break;
      for (int i = 0; i < phi->n_operands && --search.budget >= 0; i++)
        {
          int latency = compute_path_latency (
              &search, sp_get_def_stmt (graph, sp_get_operand (graph, phi, i)),
              false);

          value_latency = SP_MAX (value_latency, latency);
        }
    }
  return SP_MAX (condition_latency - value_latency, 0) + 1;
}

double
sp_get_break_even_miss_rate (int delay)
{
  double saving = delay + sp_params.ifcvt_jump_saving;

  return saving / (saving + sp_params.ifcvt_miss_latency);
}

double
sp_get_max_miss_rate (const struct sp_graph *graph,
                      const struct sp_function_profile *profile, int test)
{
  double probability = profile->probability[graph->cfg.first_succ[test]];

  if (profile->miss_rate[test] > 0)
    return profile->miss_rate[test];
  return profile->confidence[test] == 1 ? SP_MIN (probability, 1 - probability)
                                        : 0.5;
}
