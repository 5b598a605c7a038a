/* Find the multiplicative recurrences that should not be vectorized.  The time
   of an iteration is bounded by the latency of the longest recurrence, however
   many there are.  GCC's cost model counts only instructions, so its SLP
   vectorizer packs isomorphic recurrences into one vector, whose
   multiplication has three to five times the latency of a scalar one.

   Each recurrence is found by a bounded depth-first search along use-def
   chains, from the latch argument of a header PHI back to that PHI.  */

#include "optimize/loops/recurrences.h"

#include "optimize/params.h"

enum
{
  /* The widest integer that one scalar instruction multiplies.  */
  MAX_SCALAR_BITS = 64
};

struct search
{
  const struct sp_graph *graph;
  const struct sp_stmt *phi;
  int budget; /* The number of statements that may still be visited.  */

  /* The last multiplication on the path from PHI, and whether the path has an
     operation other than multiplications and conversions.  */
  const struct sp_stmt *multiplication;
  bool has_other_operation;
};

/* Return whether OPERAND is computed from SEARCH->phi by integer arithmetic
   that cannot trap, and record the operations on that path in SEARCH.  Under
   -ftrapv a statement may end its block, and is not vectorized anyway.  */
static bool
/* NOLINTNEXTLINE(misc-no-recursion) */
find_path_to_phi (struct search *search, const struct sp_operand *operand)
{
  const struct sp_graph *graph = search->graph;
  const struct sp_stmt *def = sp_get_def_stmt (graph, operand);

  if ((operand->type != SP_TYPE_SIGNED && operand->type != SP_TYPE_UNSIGNED)
      || operand->bits > MAX_SCALAR_BITS)
    return false;
  if (def == search->phi)
    return true;
  if (!def || def->opcode < SP_OP_COPY || def->opcode > SP_OP_NEGATE
      || (def->flags & SP_STMT_MAY_TRAP)
      || !sp_in_loop_p (&graph->cfg, def->block, search->phi->block)
      || --search->budget < 0)
    return false;
  for (int i = 0; i < def->n_operands; i++)
    if (find_path_to_phi (search, sp_get_operand (graph, def, i)))
      {
        if (def->opcode == SP_OP_MULTIPLY)
          search->multiplication = def;
        else
          search->has_other_operation |= !sp_conversion_p (def);
        return true;
      }
  return false;
}

/* Return a multiplication in the recurrence through PHI, or null if there is
   none.  A product reduction does not count, since it can be reassociated.  */
static const struct sp_stmt *
find_multiplication (const struct sp_graph *graph, const struct sp_stmt *phi)
{
  struct search search = { .graph = graph,
                           .phi = phi,
                           .budget = sp_params.recurrence_max_search_stmts };
  int i = 0;

  SP_FOR_EACH_PRED (e, &graph->cfg, phi->block)
    {
      const struct sp_operand *argument = sp_get_operand (graph, phi, i++);

      if (sp_back_edge_p (&graph->cfg, e)
          && find_path_to_phi (&search, argument)
          && search.has_other_operation)
        return search.multiplication;
    }
  return nullptr;
}

int
sp_find_scalar_recurrences (const struct sp_graph *graph, int header,
                            int multiplications[SP_MAX_RECURRENCES])
{
  int count = 0;

  SP_FOR_EACH_STMT (stmt, graph, header)
    {
      const struct sp_stmt *multiplication
          = stmt->opcode == SP_OP_PHI ? find_multiplication (graph, stmt)
                                      : nullptr;

      if (!multiplication)
        continue;
      if (count == sp_params.recurrence_max_count)
        return 0;
      multiplications[count++] = (int)(multiplication - graph->stmts);
    }

  /* A single recurrence cannot be packed into a vector.  */
  return count > 1 ? count : 0;
}
