/* Proof that the condition of a select is observable.

   The attacker sees the target of every jump and the address of every access.
   A condition is observable if, whenever it is tainted by a secret, so is one
   of those.  There are two proofs:

   - The selected value is revealed.
   - Each operand of the condition is public: it is a constant, the result of a
     variable-time library call, revealed, or computed from public values.

   A value is revealed if, on every path, an injective function of it is an
   address or is found equal to a constant by a jump.  Any other use reveals at
   most a part of it: a mask, a truncation, an ordering, an inequality.  A
   branch that may be if-converted reveals nothing.

   Each proof enumerates paths under a fixed budget, so it takes constant time,
   and fails if the budget runs out.  */

#include "ir/analysis/observable-conditions.h"

#include "ir/analysis/ifcvt-candidates.h"
#include "ir/library-calls.h"

enum
{
  MAX_STEPS = 1000,     /* The blocks, statements and operands visited.  */
  MAX_TAINTED = 32,     /* The values that depend on the one to reveal.  */
  MAX_DEPTH = 8,        /* Of the expression of a public value.  */
  MAX_DOMINATORS = 16,  /* The blocks searched for an earlier access.  */
  MAX_SCALE = 1 << 16,  /* The element size of an array.  */
  MIN_RESULT_BITS = 32, /* A narrower select may have been truncated.  */
  MIN_OFFSET_BITS = 64, /* The width of an index that scaling cannot wrap.  */
};

struct prover
{
  const struct sp_graph *graph;
  const char *roles;
  const struct sp_stmt *branch; /* Of the select.  */
  int budget;

  /* The definitions that public_value_p is expanding, outermost first.  */
  const struct sp_stmt *pending[MAX_DEPTH];
  int depth;
};

/* How a value depends on the one to reveal.  */
enum dependence
{
  INDEPENDENT,
  PARTIAL,
  INJECTIVE
};

/* The values that are not INDEPENDENT at a point of a path, as indexes from
   sp_get_value_index.  */
struct taint
{
  int values[MAX_TAINTED], n_values;
  enum dependence dependences[MAX_TAINTED];
};

/* Record the DEPENDENCE of VALUE in TAINT.  If that is full, the proof
   fails.  */
static void
set_dependence (struct prover *prover, struct taint *taint, int value,
                enum dependence dependence)
{
  int i = 0;

  while (i < taint->n_values && taint->values[i] != value)
    i++;
  if (i == taint->n_values && dependence == INDEPENDENT)
    return;
  if (i == MAX_TAINTED)
    {
      prover->budget = 0;
      return;
    }
  taint->n_values += i == taint->n_values;
  taint->values[i] = value;
  taint->dependences[i] = dependence;
}

static bool
integer_or_pointer_p (const struct sp_operand *operand)
{
  return operand->type != SP_TYPE_OTHER && operand->type != SP_TYPE_FLOAT;
}

/* Whether OPERAND is the result of a conversion that may lose bits.  Only the
   uses of a statement have the type of its result.  */
static bool
truncated_p (const struct sp_graph *graph, const struct sp_operand *operand)
{
  const struct sp_stmt *def = sp_get_def_stmt (graph, operand);

  return def && def->opcode == SP_OP_CONVERT
         && operand->bits < sp_get_operand (graph, def, 0)->bits;
}

static enum dependence
get_dependence (const struct sp_graph *graph, const struct taint *taint,
                const struct sp_operand *operand)
{
  int value = sp_get_value_index (graph, operand);

  for (int i = 0; i < taint->n_values; i++)
    if (taint->values[i] == value)
      return taint->dependences[i] == INJECTIVE
                     && (!integer_or_pointer_p (operand)
                         || truncated_p (graph, operand))
                 ? PARTIAL
                 : taint->dependences[i];
  return INDEPENDENT;
}

/* Whether the result of STMT determines any one of its operands, given the
   others.  SP_OP_COPY does not qualify, because it may extract a part.  */
static bool
injective_stmt_p (const struct sp_graph *graph, const struct sp_stmt *stmt)
{
  switch (stmt->opcode)
    {
    case SP_OP_CONVERT:
    case SP_OP_ADD:
    case SP_OP_SUBTRACT:
    case SP_OP_POINTER_PLUS:
    case SP_OP_XOR:
    case SP_OP_NOT:
    case SP_OP_NEGATE:
      return true;
    case SP_OP_MULTIPLY:
      {
        const struct sp_operand *factor = sp_get_operand (graph, stmt, 1);

        return factor->kind == SP_OPERAND_INTEGER && factor->value > 0
               && factor->value <= MAX_SCALE
               && (factor->value % 2 == 1 || factor->bits >= MIN_OFFSET_BITS);
      }
    default:
      return false;
    }
}

/* Update TAINT for the execution of STMT.  Two tainted operands may cancel
   each other, as in `x - (x & 63)'.  */
static void
propagate_taint (struct prover *prover, struct taint *taint,
                 const struct sp_stmt *stmt)
{
  const struct sp_graph *graph = prover->graph;
  enum dependence result = INDEPENDENT;

  for (int i = 0; i < stmt->n_operands && --prover->budget > 0; i++)
    {
      enum dependence dependence
          = get_dependence (graph, taint, sp_get_operand (graph, stmt, i));

      if (dependence != INDEPENDENT)
        result = result == INDEPENDENT && injective_stmt_p (graph, stmt)
                     ? dependence
                     : PARTIAL;
    }
  set_dependence (prover, taint, (int)(stmt - graph->stmts), result);
}

/* Whether the address of STMT reveals the source of TAINT.  A local variable
   may still be replaced by registers.  */
static bool
revealing_access_p (const struct sp_graph *graph, const struct taint *taint,
                    const struct sp_stmt *stmt)
{
  if ((stmt->opcode != SP_OP_LOAD && stmt->opcode != SP_OP_STORE)
      || (stmt->flags & SP_STMT_LOCAL))
    return false;
  for (int i = stmt->opcode == SP_OP_STORE; i < stmt->n_operands; i++)
    if (get_dependence (graph, taint, sp_get_operand (graph, stmt, i))
        == INJECTIVE)
      return true;
  return false;
}

/* Whether taking edge E reveals the source of TAINT, because a jump has found
   it equal to a constant.  */
static bool
revealing_edge_p (const struct prover *prover, const struct taint *taint,
                  int e)
{
  const struct sp_graph *graph = prover->graph;
  const struct sp_edge *edge = &graph->cfg.edges[e];

  if (!sp_branch_p (&graph->cfg, edge->src) || prover->roles[edge->src])
    return false;

  const struct sp_stmt *branch = sp_get_last_stmt (graph, edge->src);
  return branch->detail
             == (edge->kind == SP_EDGE_TRUE ? SP_EQUAL : SP_NOT_EQUAL)
         && sp_get_operand (graph, branch, 1)->kind == SP_OPERAND_INTEGER
         && get_dependence (graph, taint, sp_get_operand (graph, branch, 0))
                == INJECTIVE;
}

/* Return TAINT after the PHIs at the destination of edge E.  */
static struct taint
propagate_along_edge (struct prover *prover, const struct taint *taint, int e)
{
  const struct sp_graph *graph = prover->graph;
  int pred_index = sp_get_pred_index (&graph->cfg, e);
  struct taint result = *taint;

  SP_FOR_EACH_STMT (phi, graph, graph->cfg.edges[e].dest)
    {
      if (phi->opcode != SP_OP_PHI || --prover->budget <= 0)
        break;
      set_dependence (
          prover, &result, (int)(phi - graph->stmts),
          get_dependence (graph, taint,
                          sp_get_operand (graph, phi, pred_index)));
    }
  return result;
}

static bool revealed_from_block_p (struct prover *prover, struct taint taint,
                                   int block);

/* Whether every path from the end of BLOCK reveals the source of TAINT.  */
static bool
/* NOLINTNEXTLINE(misc-no-recursion) */
revealed_after_block_p (struct prover *prover, const struct taint *taint,
                        int block)
{
  const struct sp_cfg *cfg = &prover->graph->cfg;

  SP_FOR_EACH_SUCC (e, cfg, block)
    if (!revealing_edge_p (prover, taint, e)
        && !revealed_from_block_p (prover,
                                   propagate_along_edge (prover, taint, e),
                                   cfg->edges[e].dest))
      return false;
  return sp_n_succs (cfg, block) > 0;
}

/* Likewise from the start of BLOCK, whose PHIs TAINT includes.  */
static bool
/* NOLINTNEXTLINE(misc-no-recursion) */
revealed_from_block_p (struct prover *prover, struct taint taint, int block)
{
  SP_FOR_EACH_STMT (stmt, prover->graph, block)
    {
      if (--prover->budget <= 0)
        return false;
      if (revealing_access_p (prover->graph, &taint, stmt))
        return true;
      if (stmt->flags & SP_STMT_MAY_EXIT_ABNORMALLY)
        return false;
      if (stmt->opcode != SP_OP_PHI)
        propagate_taint (prover, &taint, stmt);
    }
  return --prover->budget > 0
         && revealed_after_block_p (prover, &taint, block);
}

/* Whether every path through the end of BLOCK reveals OPERAND, in a dominator
   of BLOCK or later.  */
static bool
revealed_operand_p (struct prover *prover, const struct sp_operand *operand,
                    int block)
{
  const struct sp_graph *graph = prover->graph;
  const struct sp_stmt *def = sp_get_def_stmt (graph, operand);
  int value = sp_get_value_index (graph, operand);
  int dominators[MAX_DOMINATORS], n_dominators = 0;
  struct taint taint = {};

  if (value == SP_NONE)
    return false;
  for (int b = block; b != SP_NONE && n_dominators < MAX_DOMINATORS;
       b
       = def && def->block == b ? SP_NONE : graph->cfg.block_info[b].dominator)
    dominators[n_dominators++] = b;

  set_dependence (prover, &taint, value, INJECTIVE);
  while (n_dominators-- > 0)
    SP_FOR_EACH_STMT (stmt, graph, dominators[n_dominators])
      {
        if (--prover->budget <= 0)
          return false;

        /* These statements precede the definition, and may use its value from
           the previous iteration.  */
        if (def && stmt->block == def->block && stmt <= def)
          continue;
        if (revealing_access_p (graph, &taint, stmt))
          return true;
        propagate_taint (prover, &taint, stmt);
      }
  return revealed_after_block_p (prover, &taint, block);
}

/* Whether STMT is a call of a string comparison that stays a call.  GCC may
   expand one with a constant string without a jump, in particular if its
   result is only tested for equality.  It does so for memcmp too.  */
static bool
variable_time_call_p (const struct prover *prover, const struct sp_stmt *stmt)
{
  const struct sp_graph *graph = prover->graph;
  bool tests_order
      = prover->branch->detail > SP_NOT_EQUAL
        && sp_get_def_stmt (graph, sp_get_operand (graph, prover->branch, 0))
               == stmt;

  if (!sp_string_comparison_p (sp_get_library_function (graph, stmt)))
    return false;
  for (int i = 0; i < stmt->n_operands; i++)
    {
      enum sp_operand_kind kind = sp_get_operand (graph, stmt, i)->kind;

      if (kind == SP_OPERAND_STRING
          || (kind == SP_OPERAND_ADDRESS && !tests_order))
        return false;
    }
  return true;
}

static bool public_value_p (struct prover *prover,
                            const struct sp_operand *operand, int block);

/* Whether DEF computes its result only from values that are public at the end
   of BLOCK.  For a PHI, jumps must also decide which argument it takes.  */
static bool
/* NOLINTNEXTLINE(misc-no-recursion) */
public_operands_p (struct prover *prover, const struct sp_stmt *def, int block)
{
  const struct sp_graph *graph = prover->graph;
  const struct sp_cfg *cfg = &graph->cfg;
  bool is_phi = def->opcode == SP_OP_PHI;

  /* SP_OP_COPY hides the variable parts of an address such as &p->field.  */
  if (!is_phi && (def->opcode < SP_OP_CONVERT || def->opcode > SP_OP_COMPARE))
    return false;
  for (int i = 0; i < def->n_operands; i++)
    {
      if (is_phi)
        block = cfg->edges[cfg->preds[cfg->first_pred[def->block] + i]].src;
      if ((is_phi && prover->roles[block])
          || !public_value_p (prover, sp_get_operand (graph, def, i), block))
        return false;
    }
  return true;
}

/* Whether OPERAND is public whenever the end of BLOCK is reached.  */
static bool
/* NOLINTNEXTLINE(misc-no-recursion) */
public_value_p (struct prover *prover, const struct sp_operand *operand,
                int block)
{
  const struct sp_stmt *def = sp_get_def_stmt (prover->graph, operand);

  if (--prover->budget <= 0 || operand->kind == SP_OPERAND_OTHER)
    return false;
  if (!def)
    return operand->kind != SP_OPERAND_PARAMETER
           || revealed_operand_p (prover, operand, block);
  if (variable_time_call_p (prover, def))
    return true;

  /* By induction, an earlier value of a pending PHI is public.  */
  for (int i = 0; i < prover->depth; i++)
    if (prover->pending[i] == def && def->opcode == SP_OP_PHI)
      return true;
  if (prover->depth == MAX_DEPTH)
    return false;

  prover->pending[prover->depth++] = def;
  bool is_public = public_operands_p (prover, def, block);
  prover->depth--;
  return is_public || revealed_operand_p (prover, operand, block);
}

/* Return the edge that leaves the straight-line arm which starts with edge
   E.  */
static int
find_arm_exit (const struct sp_cfg *cfg, int e)
{
  while (sp_n_preds (cfg, cfg->edges[e].dest) == 1
         && sp_n_succs (cfg, cfg->edges[e].dest) == 1)
    e = cfg->first_succ[cfg->edges[e].dest];
  return e;
}

/* Whether the PHI argument OPERAND may be only a part of the value that the
   source selects.  GCC moves masks and truncations of a select's result into
   its arms, which may then always be equal.  It may also replace an undefined
   argument by the other one.  */
static bool
partial_argument_p (const struct sp_graph *graph,
                    const struct sp_operand *operand)
{
  const struct sp_stmt *def = sp_get_def_stmt (graph, operand);

  if (def && def->opcode == SP_OP_CONVERT && operand->bits >= MIN_RESULT_BITS)
    {
      operand = sp_get_operand (graph, def, 0);
      def = sp_get_def_stmt (graph, operand);
    }
  return operand->kind == SP_OPERAND_OTHER || operand->bits < MIN_RESULT_BITS
         || (def && def->opcode >= SP_OP_DIVIDE && def->opcode <= SP_OP_OR);
}

/* Whether every path reveals a value that the branch in TEST selects.  A
   choice between two constants does not count, because GCC may fold an access
   for each of them and select between the results.  */
static bool
revealed_result_p (struct prover *prover, int test)
{
  const struct sp_graph *graph = prover->graph;
  const struct sp_cfg *cfg = &graph->cfg;
  int true_edge = find_arm_exit (cfg, cfg->first_succ[test]);
  int false_edge = find_arm_exit (cfg, cfg->first_succ[test] + 1);
  int join = cfg->edges[true_edge].dest;
  struct taint taint = {};

  if (cfg->edges[false_edge].dest != join)
    return false;

  int true_index = sp_get_pred_index (cfg, true_edge);
  int false_index = sp_get_pred_index (cfg, false_edge);
  SP_FOR_EACH_STMT (phi, graph, join)
    {
      if (phi->opcode != SP_OP_PHI || --prover->budget <= 0)
        break;

      const struct sp_operand *first = sp_get_operand (graph, phi, true_index);
      const struct sp_operand *second
          = sp_get_operand (graph, phi, false_index);

      if (!partial_argument_p (graph, first)
          && !partial_argument_p (graph, second)
          && sp_get_value_index (graph, first)
                 != sp_get_value_index (graph, second))
        set_dependence (prover, &taint, (int)(phi - graph->stmts), INJECTIVE);
    }
  return taint.n_values > 0 && revealed_from_block_p (prover, taint, join);
}

bool
sp_observable_condition_p (const struct sp_graph *graph, const char *roles,
                           int test)
{
  const struct sp_stmt *branch = sp_get_last_stmt (graph, test);
  struct prover prover = { graph, roles, branch, .budget = MAX_STEPS };

  /* A jump in an arm would also reveal the enclosing condition.  */
  if (roles[test] & SP_IFCVT_ARM)
    return false;
  if (revealed_result_p (&prover, test))
    return true;
  prover.budget = MAX_STEPS;
  return public_value_p (&prover, sp_get_operand (graph, branch, 0), test)
         && public_value_p (&prover, sp_get_operand (graph, branch, 1), test);
}
