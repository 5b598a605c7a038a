/* Find the invariants for which a region could be specialized, and estimate
   the gain.  One forward pass over the region propagates, as constant
   propagation would, which values depend only on the invariant, and finds the
   branches, trip counts and divisions that become constant.  The size of a
   region and its number of candidates are bounded, so the total time is linear
   in the size of the function.  */

#include "optimize/loops/invariants.h"

#include "ir/analysis/ifcvt-candidates.h"
#include "optimize/loops/loop-properties.h"
#include "optimize/params.h"
#include "profile/record.h"
#include "support/memory.h"

#include <stdlib.h>

/* These bounds determine which value a site in a stored profile refers to, so
   they are not parameters.  */
enum
{
  MAX_REGION_STMTS = 600,
  MAX_CANDIDATES = 24, /* Per region.  */
  MAX_INVARIANTS = 3   /* Per region.  */
};

enum
{
  /* As a constant: assume the most favorable value at each use.  */
  ANY_CONSTANT = -1
};

/* How a value depends on the invariant.  The order matters: each element from
   DERIVED on reveals more about the invariant than the one before.  */
enum dependence
{
  VARYING,   /* It depends on other values too.  */
  LITERAL,   /* It is an integer constant in the source.  */
  DERIVED,   /* It is a function of the invariant.  */
  INJECTIVE, /* The same, and it determines the invariant in turn.  */
  IDENTICAL  /* It is the invariant, possibly converted.  */
};

/* The state of the pass over one region.  */
struct propagation
{
  const struct sp_graph *graph;
  const struct sp_invariant *invariant;
  int64_t constant;

  /* The statements so far whose results depend only on the invariant.  */
  int stmts[MAX_REGION_STMTS], n_stmts;
  enum dependence dependences[MAX_REGION_STMTS];
};

static enum dependence
get_dependence (const struct propagation *state,
                const struct sp_operand *operand)
{
  int value = sp_get_value_index (state->graph, operand);

  if (operand->kind == SP_OPERAND_INTEGER)
    return LITERAL;
  if (value == state->invariant->value)
    return IDENTICAL;
  for (int i = 0; i < state->n_stmts; i++)
    if (state->stmts[i] == value)
      return state->dependences[i];
  return VARYING;
}

/* Return the dependence of operand I of STMT, or VARYING if it has none.  */
static enum dependence
get_operand_dependence (const struct propagation *state,
                        const struct sp_stmt *stmt, int i)
{
  return i < stmt->n_operands
             ? get_dependence (state, sp_get_operand (state->graph, stmt, i))
             : VARYING;
}

/* Return the dependence of STMT's result or, for a jump, of its target.  */
static enum dependence
evaluate_stmt (const struct propagation *state, const struct sp_stmt *stmt)
{
  enum dependence strongest = VARYING;
  int n_dependent = 0;

  if ((stmt->opcode < SP_OP_COPY || stmt->opcode > SP_OP_COMPARE)
      && stmt->opcode != SP_OP_BRANCH && stmt->opcode != SP_OP_SWITCH)
    return VARYING;
  for (int i = 0; i < stmt->n_operands; i++)
    {
      enum dependence dependence = get_operand_dependence (state, stmt, i);

      if (dependence == VARYING)
        return VARYING;
      strongest = SP_MAX (strongest, dependence);
      n_dependent += dependence > LITERAL;
    }
  if (n_dependent == 0)
    return VARYING;
  if (sp_conversion_p (stmt) || stmt->opcode == SP_OP_SWITCH)
    return strongest;
  return n_dependent == 1 && stmt->opcode <= SP_OP_MULTIPLY
             ? SP_MIN (strongest, INJECTIVE)
             : DERIVED;
}

/* Whether the target of JUMP, which depends only on the invariant, reveals
   whether that equals the constant.  */
static bool
jump_reveals_constant_p (const struct propagation *state,
                         const struct sp_stmt *jump)
{
  const struct sp_graph *graph = state->graph;

  if (get_operand_dependence (state, jump, 0) != IDENTICAL)
    return false;
  if (jump->opcode == SP_OP_SWITCH)
    return true;
  return jump->detail <= SP_NOT_EQUAL
         && (state->constant == ANY_CONSTANT
             || sp_get_operand (graph, jump, 0)->bits == 1
             || (get_operand_dependence (state, jump, 1) == LITERAL
                 && sp_get_operand (graph, jump, 1)->value
                        == state->constant));
}

/* If OPERAND is the result of a PHI, optionally plus an integer constant,
   return that PHI; otherwise null.  */
static const struct sp_stmt *
find_base_phi (const struct sp_graph *graph, const struct sp_operand *operand)
{
  const struct sp_stmt *def
      = sp_get_def_stmt (graph, sp_strip_conversions (graph, operand));

  if (def && def->opcode == SP_OP_ADD
      && sp_get_operand (graph, def, 1)->kind == SP_OPERAND_INTEGER)
    def = sp_get_def_stmt (graph, sp_get_stripped_operand (graph, def, 0));
  return def && def->opcode == SP_OP_PHI ? def : nullptr;
}

/* If OPERAND is an induction variable of the loop at HEADER, return the
   dependence of its initial value; otherwise VARYING.  */
static enum dependence
get_initial_value_dependence (const struct propagation *state,
                              const struct sp_operand *operand, int header)
{
  const struct sp_graph *graph = state->graph;
  const struct sp_stmt *phi = find_base_phi (graph, operand);
  enum dependence initial = VARYING;
  int i = 0;

  if (!phi || phi->block != header)
    return VARYING;
  SP_FOR_EACH_PRED (e, &graph->cfg, header)
    {
      const struct sp_operand *argument = sp_get_operand (graph, phi, i++);

      if (!sp_back_edge_p (&graph->cfg, e))
        initial = get_dependence (state, argument);
      else if (find_base_phi (graph, argument) != phi)
        return VARYING;
    }
  return initial;
}

/* Whether EXIT_BLOCK has the only exit of an innermost loop that would be
   unrolled completely if its trip count were TRIPS.  */
static bool
unrollable_p (const struct sp_graph *graph, int exit_block, int64_t trips)
{
  const struct sp_cfg *cfg = &graph->cfg;
  int header = cfg->block_info[exit_block].loop, n_exits = 0;

  if (!sp_innermost_loop_p (cfg, header) || sp_loop_has_call_p (graph, header))
    return false;
  SP_FOR_EACH_REGION_BLOCK (b, cfg, header)
    SP_FOR_EACH_SUCC (e, cfg, b)
      if (sp_loop_exit_edge_p (cfg, e))
        {
          if (b != exit_block)
            return false;
          n_exits++;
        }
  return n_exits == 1 && trips != 0 && trips <= sp_params.unroll_max_trips
         && sp_get_loop_size (graph, header) * SP_MAX (trips, 2)
                <= sp_params.unroll_max_size;
}

/* Whether the invariant determines the trip count of the loop that BRANCH
   exits, and that loop could then be unrolled.  The constant is used as an
   approximation of the trip count.  */
static bool
determines_trip_count_p (const struct propagation *state,
                         const struct sp_stmt *branch)
{
  int header = state->graph->cfg.block_info[branch->block].loop;

  for (int i = 0; header != SP_NONE && i < 2; i++)
    {
      enum dependence initial = get_initial_value_dependence (
          state, sp_get_operand (state->graph, branch, i), header);
      enum dependence bound = get_operand_dependence (state, branch, !i);

      if (SP_MIN (initial, bound) == LITERAL
          && SP_MAX (initial, bound) >= INJECTIVE)
        return unrollable_p (state->graph, branch->block, state->constant);
    }
  return false;
}

/* The effect of the constant on one execution of a statement.  */
struct stmt_effect
{
  int saving;
  bool reveals_constant;
};

/* Propagate STATE through STMT, and return the effect on STMT.  */
static struct stmt_effect
fold_stmt (struct propagation *state, const struct sp_stmt *stmt)
{
  enum dependence dependence = evaluate_stmt (state, stmt);

  if (dependence != VARYING)
    {
      if (stmt->opcode == SP_OP_BRANCH || stmt->opcode == SP_OP_SWITCH)
        return (struct stmt_effect){ stmt->opcode == SP_OP_SWITCH
                                         ? sp_params.versioning_switch_saving
                                         : sp_params.versioning_branch_saving,
                                     jump_reveals_constant_p (state, stmt) };

      /* Invariant motion would hoist it, so folding it saves nothing.  */
      state->stmts[state->n_stmts] = (int)(stmt - state->graph->stmts);
      state->dependences[state->n_stmts++] = dependence;
      return (struct stmt_effect){ 0, false };
    }
  if (stmt->opcode == SP_OP_BRANCH && determines_trip_count_p (state, stmt))
    return (struct stmt_effect){ sp_params.versioning_iteration_saving, true };

  enum dependence rhs = get_operand_dependence (state, stmt, 1);
  if (rhs <= LITERAL)
    return (struct stmt_effect){ 0, false };
  if (stmt->opcode == SP_OP_DIVIDE || stmt->opcode == SP_OP_REMAINDER)
    return (struct stmt_effect){ sp_params.versioning_division_saving,
                                 rhs >= INJECTIVE };

  /* An immediate operand saves about one instruction.  */
  return (struct stmt_effect){
    stmt->opcode == SP_OP_SHIFT || stmt->opcode == SP_OP_MULTIPLY, false
  };
}

struct sp_folding
sp_fold_invariant (const struct sp_graph *graph,
                   const struct sp_invariant *invariant, int64_t constant,
                   const double *frequency, const char *ifcvt_roles)
{
  struct propagation state
      = { .graph = graph, .invariant = invariant, .constant = constant };
  struct sp_folding folding = { 0, 0 };

  SP_FOR_EACH_REGION_BLOCK (b, &graph->cfg, invariant->region)
    SP_FOR_EACH_STMT (stmt, graph, b)
      {
        struct stmt_effect effect = fold_stmt (&state, stmt);
        double executions = frequency ? frequency[b] : 1;

        /* A branch that may be if-converted reveals nothing.  */
        bool may_be_if_converted = stmt == sp_get_last_stmt (graph, b)
                                   && (ifcvt_roles[b] & SP_IFCVT_TEST);

        folding.saving += effect.saving * executions;
        if (effect.reveals_constant && !may_be_if_converted)
          folding.n_observations += executions;
      }
  return folding;
}

/* Whether OPERAND is available on entry to REGION.  */
static bool
defined_outside_p (const struct sp_graph *graph,
                   const struct sp_operand *operand, int region)
{
  return operand->kind != SP_OPERAND_OTHER
         && !sp_defined_in_region_p (graph, operand, region);
}

/* Whether LOAD is a load that could be hoisted out of the loop at HEADER if
   the loop did not clobber its memory: it is in the header, its address is
   invariant, and no side effect precedes it.  */
static bool
header_load_p (const struct sp_graph *graph, const struct sp_stmt *load,
               int header)
{
  if (load->opcode != SP_OP_LOAD || load->block != header
      || header == SP_ENTRY)
    return false;
  for (int i = 0; i < load->n_operands; i++)
    if (!defined_outside_p (graph, sp_get_operand (graph, load, i), header))
      return false;
  for (const struct sp_stmt *stmt
       = graph->stmts + graph->blocks[header].first_stmt;
       stmt <= load; stmt++)
    if (stmt->opcode == SP_OP_OTHER || stmt->opcode > SP_OP_LOAD
        || (stmt->flags & (SP_STMT_VOLATILE | SP_STMT_MAY_EXIT_ABNORMALLY)))
      return false;
  return true;
}

/* Whether DEF is a PHI whose result may be uninitialized.  */
static bool
maybe_undefined_p (const struct sp_graph *graph, const struct sp_stmt *def)
{
  for (int i = 0; def->opcode == SP_OP_PHI && i < def->n_operands; i++)
    {
      const struct sp_operand *argument = sp_get_operand (graph, def, i);
      const struct sp_stmt *argument_def = sp_get_def_stmt (graph, argument);

      if (argument->kind == SP_OPERAND_OTHER
          || (argument_def && argument_def->opcode == SP_OP_PHI))
        return true;
    }
  return false;
}

/* Whether OPERAND is an initialized integer that fits an int64_t and can be
   tested on entry to REGION.  */
static bool
invariant_candidate_p (const struct sp_graph *graph,
                       const struct sp_operand *operand, int region)
{
  const struct sp_stmt *def = sp_get_def_stmt (graph, operand);

  return operand->type >= SP_TYPE_BOOLEAN && operand->type <= SP_TYPE_UNSIGNED
         && operand->bits <= 64
         && sp_get_value_index (graph, operand) != SP_NONE
         && !(def && maybe_undefined_p (graph, def))
         && (defined_outside_p (graph, operand, region)
             || (def && header_load_p (graph, def, region)));
}

/* Store in VALUES the first MAX_CANDIDATES distinct candidates that REGION
   uses, and return their number.  A region that is too large to duplicate or
   cannot be instrumented has none.  */
static int
collect_candidates (const struct sp_graph *graph, int region, int *values)
{
  int n_stmts = 0, n_values = 0;

  SP_FOR_EACH_REGION_BLOCK (b, &graph->cfg, region)
    if ((n_stmts += graph->blocks[b].n_stmts + 1) > MAX_REGION_STMTS
        || (graph->blocks[b].flags & SP_BLOCK_NO_PROBE))
      return 0;
  SP_FOR_EACH_REGION_BLOCK (b, &graph->cfg, region)
    SP_FOR_EACH_STMT (stmt, graph, b)
      for (int j = 0; j < stmt->n_operands && n_values < MAX_CANDIDATES; j++)
        {
          const struct sp_operand *operand = sp_get_operand (graph, stmt, j);
          int value = sp_get_value_index (graph, operand), k = 0;

          while (k < n_values && values[k] != value)
            k++;
          if (k == n_values && invariant_candidate_p (graph, operand, region))
            values[n_values++] = value;
        }
  return n_values;
}

/* Add to INVARIANTS the first MAX_INVARIANTS candidates of REGION whose value
   the region reveals.  */
static void
add_region_invariants (struct sp_invariants *invariants,
                       const struct sp_graph *graph, int region,
                       const char *ifcvt_roles)
{
  int values[MAX_CANDIDATES], n_added = 0;
  int n_values = collect_candidates (graph, region, values);

  for (int i = 0; i < n_values && n_added < MAX_INVARIANTS; i++)
    {
      struct sp_invariant invariant
          = { region, SP_INVARIANT_SITE - n_added, values[i] };
      struct sp_folding folding = sp_fold_invariant (
          graph, &invariant, ANY_CONSTANT, nullptr, ifcvt_roles);

      if (folding.n_observations > 0)
        {
          *SP_APPEND (invariants->list, invariants->count) = invariant;
          n_added++;
        }
    }
}

struct sp_invariants
sp_find_invariants (const struct sp_graph *graph)
{
  const struct sp_cfg *cfg = &graph->cfg;
  struct sp_invariants invariants = { nullptr, 0 };

  /* An SSA name that is live across an abnormal edge cannot be duplicated.  */
  for (int e = 0; e < cfg->n_edges; e++)
    if (cfg->edges[e].kind == SP_EDGE_ABNORMAL || cfg->irreducible)
      return invariants;

  char *ifcvt_roles = sp_find_ifcvt_candidates (graph, SP_BEFORE_INLINING);
  for (int b = 0; b < cfg->n_blocks; b++)
    if (b == SP_ENTRY || sp_loop_header_p (cfg, b))
      add_region_invariants (&invariants, graph, b, ifcvt_roles);
  free (ifcvt_roles);
  return invariants;
}
