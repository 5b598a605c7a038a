/* Profitability of target clones (function multiversioning) for AVX2.

   Target clones are created before the loop passes, so vectorization must be
   predicted from the form of a loop: it is an innermost counted loop, its
   addresses are induction variables, all its other loop-carried values are
   reductions, and its branches are selects.  One pass over its statements
   classifies the evolution of each value.  A false positive costs only code
   size.

   Frequent population counts also justify a clone.  */

#include "optimize/ipa/target-clones.h"

#include "ir/analysis/dominators.h"
#include "ir/analysis/ifcvt-candidates.h"
#include "optimize/growth-budget.h"
#include "optimize/ifcvt/loop-candidates.h"
#include "optimize/loops/loop-properties.h"
#include "optimize/params.h"
#include "support/memory.h"

#include <stdlib.h>
#include <string.h>

/* How a value changes between iterations, from most to least regular.  */
enum evolution
{
  EVOLUTION_INVARIANT,
  EVOLUTION_INDUCTION,
  EVOLUTION_VARYING
};

struct loop_analysis
{
  const struct sp_graph *graph;
  int header;
  char *evolutions; /* Indexed by statement.  */

  /* The loads and stores whose address is an induction variable.  */
  int n_accesses;

  /* The loop does more than memcpy or memset would.  */
  bool has_computation;

  /* The loop has an operation for which SSE2 lacks a vector instruction.  */
  bool needs_new_instruction;
};

static enum evolution
get_evolution (const struct loop_analysis *loop,
               const struct sp_operand *operand)
{
  const struct sp_graph *graph = loop->graph;
  const struct sp_stmt *def = sp_get_def_stmt (graph, operand);

  return def && sp_in_loop_p (&graph->cfg, def->block, loop->header)
             ? loop->evolutions[def - graph->stmts]
             : EVOLUTION_INVARIANT;
}

/* Return the least regular evolution among the operands of STMT, starting at
   index FIRST.  */
static enum evolution
get_operands_evolution (const struct loop_analysis *loop,
                        const struct sp_stmt *stmt, int first)
{
  enum evolution result = EVOLUTION_INVARIANT;

  for (int i = first; i < stmt->n_operands; i++)
    {
      enum evolution evolution
          = get_evolution (loop, sp_get_operand (loop->graph, stmt, i));

      result = SP_MAX (result, evolution);
    }
  return result;
}

/* Return the statement that computes the next value of the loop header PHI
   directly from its current value.  Return null if there is none, or if the
   value has a floating-point type.  */
static const struct sp_stmt *
find_update_stmt (const struct sp_graph *graph, const struct sp_stmt *phi)
{
  int i = 0;

  SP_FOR_EACH_PRED (e, &graph->cfg, phi->block)
    {
      const struct sp_operand *next
          = sp_get_stripped_operand (graph, phi, i++);
      const struct sp_stmt *update = sp_get_def_stmt (graph, next);

      if (!sp_back_edge_p (&graph->cfg, e) || !update
          || next->type == SP_TYPE_FLOAT)
        continue;
      for (int j = 0; j < 2; j++)
        if (sp_get_def_stmt (graph, sp_get_stripped_operand (graph, update, j))
            == phi)
          return update;
    }
  return nullptr;
}

/* Record the evolution of the loop header PHI, and return true if it is an
   induction variable or a reduction that can be vectorized.  */
static bool
analyze_header_phi (struct loop_analysis *loop, const struct sp_stmt *phi)
{
  const struct sp_graph *graph = loop->graph;
  const struct sp_stmt *update = find_update_stmt (graph, phi);
  bool is_additive = update && update->opcode >= SP_OP_ADD
                     && update->opcode <= SP_OP_POINTER_PLUS;

  loop->evolutions[phi - graph->stmts]
      = is_additive
                && sp_get_operand (graph, update, 1)->kind
                       == SP_OPERAND_INTEGER
            ? EVOLUTION_INDUCTION
            : EVOLUTION_VARYING;
  return is_additive || (update && update->opcode == SP_OP_MIN_MAX_ABS);
}

/* Whether AVX2 has a vector instruction for STMT, a multiplication, minimum,
   maximum or absolute value, and SSE2 has none.  */
static bool
needs_avx2_instruction_p (const struct sp_graph *graph,
                          const struct sp_stmt *stmt)
{
  const int max_bits = 32;
  const struct sp_operand *operand = sp_get_stripped_operand (graph, stmt, 0);

  /* SSE2 has pminsw and pmaxsw.  */
  if (stmt->opcode == SP_OP_MIN_MAX_ABS && stmt->n_operands == 2
      && operand->type == SP_TYPE_SIGNED && operand->bits == 16)
    return false;
  return operand->type != SP_TYPE_FLOAT && operand->bits <= max_bits;
}

/* Whether the vectorizer can turn the BRANCH in a loop of GRAPH into a select
   of integers: it stays in the loop, and either both of its arms store or
   neither does.  */
static bool
vector_select_p (const struct sp_graph *graph, const struct sp_stmt *branch)
{
  const struct sp_cfg *cfg = &graph->cfg;
  bool has_store = false, has_empty_arm = false;

  SP_FOR_EACH_SUCC (e, cfg, branch->block)
    {
      int dest = cfg->edges[e].dest;

      if (sp_loop_exit_edge_p (cfg, e))
        return false;
      if (sp_n_preds (cfg, dest) > 1)
        has_empty_arm = true;
      else
        has_store |= sp_block_has_store_p (graph, dest);
    }
  return !(has_store && has_empty_arm)
         && sp_get_operand (graph, branch, 0)->type != SP_TYPE_FLOAT;
}

/* Record the evolution of STMT, which is not a loop header PHI, and return
   true if it can be vectorized.  */
static bool
analyze_stmt (struct loop_analysis *loop, const struct sp_stmt *stmt)
{
  /* For a store, only the address matters.  */
  enum evolution evolution
      = get_operands_evolution (loop, stmt, stmt->opcode == SP_OP_STORE);
  bool is_varying = evolution == EVOLUTION_VARYING;
  bool preserves_evolution
      = (stmt->opcode >= SP_OP_COPY && stmt->opcode <= SP_OP_MULTIPLY)
        || stmt->opcode == SP_OP_SHIFT
        || (evolution == EVOLUTION_INVARIANT && stmt->opcode != SP_OP_PHI);

  loop->evolutions[stmt - loop->graph->stmts]
      = (char)(preserves_evolution ? evolution : EVOLUTION_VARYING);
  loop->has_computation |= is_varying && stmt->opcode >= SP_OP_CONVERT;
  switch (stmt->opcode)
    {
    case SP_OP_MULTIPLY:
    case SP_OP_MIN_MAX_ABS:
      loop->needs_new_instruction
          |= is_varying && needs_avx2_instruction_p (loop->graph, stmt);
      return true;
    case SP_OP_LOAD:
    case SP_OP_STORE:
      loop->n_accesses += evolution == EVOLUTION_INDUCTION;
      return !is_varying && !(stmt->flags & SP_STMT_VOLATILE);
    case SP_OP_BRANCH:
      loop->needs_new_instruction |= is_varying;
      return !is_varying || vector_select_p (loop->graph, stmt);
    case SP_OP_CALL:
      return stmt->detail == SP_CALLEE_INTRINSIC;
    default:
      return stmt->opcode < SP_OP_CALL;
    }
}

/* Analyze LOOP, which has TRIP_COUNT.  Return its size if it is expected to
   gain from AVX2, and otherwise 0.  */
static int
analyze_loop (struct loop_analysis *loop, double trip_count)
{
  const struct sp_graph *graph = loop->graph;
  int size = 0;

  SP_FOR_EACH_REGION_BLOCK (b, &graph->cfg, loop->header)
    {
      if (graph->cfg.block_info[b].loop != loop->header)
        return 0;
      SP_FOR_EACH_STMT (stmt, graph, b)
        if (b == loop->header && stmt->opcode == SP_OP_PHI
                ? !analyze_header_phi (loop, stmt)
                : !analyze_stmt (loop, stmt))
          return 0;
      size += graph->blocks[b].size;
    }

  bool gains_from_width
      = trip_count >= sp_params.target_clone_long_trip_count
        && loop->has_computation
        && loop->n_accesses <= sp_params.target_clone_max_accesses
        && !sp_loop_has_variable_stride_p (graph, loop->header);
  return loop->needs_new_instruction || gains_from_width ? size : 0;
}

/* Return the instructions that one call of GRAPH executes in hot loops that
   are expected to gain from AVX2.  Set *MAIN_LOOP to the header of the loop
   that executes the most, or to SP_NONE.  */
static double
compute_vector_loop_cost (const struct sp_graph *graph,
                          const struct sp_function_profile *profile,
                          int *main_loop)
{
  const struct sp_cfg *cfg = &graph->cfg;
  char *evolutions = SP_NEW (char, graph->n_stmts);
  double cost = 0, max_loop_cost = 0;

  *main_loop = SP_NONE;
  for (int b = 0; b < cfg->n_blocks; b++)
    if (sp_loop_header_p (cfg, b)
        && sp_get_block_hotness (profile, b)
               >= sp_params.target_clone_min_loop_hotness)
      {
        struct loop_analysis loop
            = { .graph = graph, .header = b, .evolutions = evolutions };
        double trip_count = sp_get_expected_trip_count (profile, cfg, b);

        if (trip_count < sp_params.target_clone_min_trip_count)
          continue;

        double loop_cost
            = profile->frequency[b] * analyze_loop (&loop, trip_count);
        cost += loop_cost;
        if (loop_cost > max_loop_cost)
          {
            max_loop_cost = loop_cost;
            *main_loop = b;
          }
      }
  free (evolutions);
  return cost;
}

/* Return the instructions that POPCNT saves in one call of GRAPH.  Without
   it, GCC calls a function of libgcc.  */
static double
compute_popcount_saving (const struct sp_graph *graph,
                         const struct sp_function_profile *profile)
{
  static const char prefix[] = "__builtin_popcount";
  double n_calls = 0;

  for (int s = 0; s < graph->n_stmts; s++)
    {
      const struct sp_stmt *stmt = &graph->stmts[s];

      if (stmt->opcode == SP_OP_CALL && stmt->name != SP_NONE
          && strncmp (graph->names[stmt->name], prefix, sizeof prefix - 1)
                 == 0)
        n_calls += profile->frequency[stmt->block];
    }
  return n_calls * sp_params.target_clone_popcount_cost;
}

/* Whether STMT shifts by a count that is computed in its loop.  A count that
   is too large is undefined, but programs rely on the scalar instruction to
   mask it, which the vector instruction does not.  */
static bool
varying_shift_p (const struct sp_graph *graph, const struct sp_stmt *stmt)
{
  const struct sp_stmt *count
      = sp_get_def_stmt (graph, sp_get_stripped_operand (graph, stmt, 1));
  int loop = graph->cfg.block_info[stmt->block].loop;

  return stmt->opcode == SP_OP_SHIFT && count && loop != SP_NONE
         && sp_in_loop_p (&graph->cfg, count->block, loop);
}

/* Whether vectorization could add a jump to an if-conversion candidate in a
   loop of GRAPH.  */
static bool
vectorization_may_add_jump_p (const struct sp_graph *graph)
{
  char *roles = sp_find_ifcvt_candidates (graph, SP_BEFORE_LOOPS);
  char *flags = sp_get_loop_ifcvt_flags (graph, roles);
  bool result = false;

  for (int b = 0; b < graph->cfg.n_blocks; b++)
    result |= (flags[b] & SP_LOOP_HAS_VECTOR_HAZARD) != 0;
  free (flags);
  free (roles);
  return result;
}

/* Check that neither the results of GRAPH nor its jumps on secrets depend on
   the instruction set.  */
static struct sp_failure_reason
check_isa_independence (const struct sp_graph *graph)
{
  for (int s = 0; s < graph->n_stmts; s++)
    {
      if (graph->stmts[s].opcode == SP_OP_ASM)
        return sp_reject ("an asm may keep state in vector registers");
      if (varying_shift_p (graph, &graph->stmts[s]))
        return sp_reject ("a shift count varies in a loop");
    }
  if (vectorization_may_add_jump_p (graph))
    return sp_reject ("an if-conversion candidate could get a jump");
  return sp_accept ();
}

struct sp_failure_reason
sp_check_target_clone (const struct sp_graph *graph,
                       const struct sp_function_profile *profile,
                       bool has_popcount)
{
  if (!sp_hotness_reliable_p (profile))
    return sp_reject ("the hotness of the function is uncertain");

  int main_loop;
  double cost = compute_vector_loop_cost (graph, profile, &main_loop);
  if (!has_popcount)
    cost += compute_popcount_saving (graph, profile);
  if (cost < sp_params.target_clone_min_loop_cost)
    return sp_reject_by_limit ("not profitable",
                               "cost per call of vectorizable loops", cost,
                               sp_params.target_clone_min_loop_cost);

  double benefit = cost * profile->hotness;
  double min_benefit = sp_params.target_clone_min_benefit_per_insn
                       * (double)sp_get_function_size (graph);
  if (benefit < min_benefit)
    return sp_reject_by_limit ("not profitable", "benefit", benefit,
                               min_benefit);
  return check_isa_independence (graph);
}

/* Return a block that runs whenever the loop at HEADER is entered: the start
   of its body if its exit test provably lets that run, and otherwise
   HEADER.  */
static int
get_first_iteration_block (const struct sp_graph *graph, int header)
{
  if (graph->blocks[header].proven_trips > 1)
    SP_FOR_EACH_SUCC (e, &graph->cfg, header)
      if (!sp_loop_exit_edge_p (&graph->cfg, e))
        return graph->cfg.edges[e].dest;
  return header;
}

/* Whether every call of GRAPH reaches the loop at HEADER.  */
static bool
always_reached_p (const struct sp_graph *graph, int header)
{
  struct sp_dominators post_dominators;
  bool is_reached = true;

  sp_find_dominators (&post_dominators, &graph->cfg, SP_EXIT);
  while (is_reached && header != SP_NONE)
    {
      int outer = graph->cfg.block_info[header].outer_loop;

      is_reached = sp_dominates_p (
          &post_dominators, header,
          outer == SP_NONE ? SP_ENTRY
                           : get_first_iteration_block (graph, outer));
      header = outer;
    }
  sp_dominators_free (&post_dominators);
  return is_reached;
}

int
sp_select_dispatch_loop (const struct sp_graph *graph,
                         const struct sp_function_profile *profile)
{
  int header;

  compute_vector_loop_cost (graph, profile, &header);

  /* GCC unrolls such a loop, and vectorizes the one around it.  */
  if (header != SP_NONE && sp_get_proven_trip_count (graph, header) > 0)
    header = graph->cfg.block_info[header].outer_loop;
  if (header == SP_NONE
      || sp_get_expected_trip_count (profile, &graph->cfg, header)
             < sp_params.target_clone_dispatch_min_mean_trips)
    return SP_NONE;

  /* On a path without the loop, its bound could be a secret.  */
  return always_reached_p (graph, header) ? header : SP_NONE;
}
