/* Find the range of a binary search.  Each form of the loop has a division or
   a shift by a constant, of a sum or a difference of one or two loop-carried
   variables: `(low + high) / 2', `(last - first) / 2' or `length >> 1'.  */

#include "optimize/ifcvt/search-ranges.h"

#include "optimize/loops/loop-properties.h"
#include "optimize/params.h"
#include "support/memory.h"

enum
{
  MAX_DIVISOR_BITS = 16
};

/* Return the PHI of HEADER that DEF is or that receives its result, or null.
   The second case is that of a rotated loop.  */
static const struct sp_stmt *
find_carrying_phi (const struct sp_graph *graph, int header,
                   const struct sp_stmt *def)
{
  if (def->opcode == SP_OP_PHI && def->block == header)
    return def;
  SP_FOR_EACH_STMT (phi, graph, header)
    for (int i = 0; phi->opcode == SP_OP_PHI && i < phi->n_operands; i++)
      if (sp_get_def_stmt (graph, sp_get_operand (graph, phi, i)) == def)
        return phi;
  return nullptr;
}

/* Add the variables that OPERAND sums to the bounds of RANGE.  Return false if
   it has any other term than those and constants.  Each statement visited
   decrements *BUDGET; the result is false if that runs out.  */
static bool
/* NOLINTNEXTLINE(misc-no-recursion) */
collect_bounds (const struct sp_graph *graph, const struct sp_operand *operand,
                struct sp_search_range *range, int *budget)
{
  if (operand->kind == SP_OPERAND_INTEGER)
    return true;
  if (operand->type == SP_TYPE_FLOAT || operand->type == SP_TYPE_OTHER
      || !sp_defined_in_region_p (graph, operand, range->header)
      || --*budget < 0)
    return false;

  const struct sp_stmt *def = sp_get_def_stmt (graph, operand);
  const struct sp_stmt *phi = find_carrying_phi (graph, range->header, def);
  if (phi)
    {
      int index = (int)(phi - graph->stmts);

      for (int i = 0; i < 2; i++)
        if (range->bounds[i] == SP_NONE || range->bounds[i] == index)
          {
            range->bounds[i] = index;
            return true;
          }
      return false;
    }
  if (!sp_conversion_p (def) && def->opcode != SP_OP_ADD
      && def->opcode != SP_OP_SUBTRACT)
    return false;
  for (int i = 0; i < def->n_operands; i++)
    if (!collect_bounds (graph, sp_get_operand (graph, def, i), range, budget))
      return false;
  return true;
}

/* Return the divisor of STMT if it is a division or a shift by a small
   constant; otherwise 0.  */
static int64_t
get_constant_divisor (const struct sp_graph *graph, const struct sp_stmt *stmt)
{
  if (stmt->opcode != SP_OP_DIVIDE && stmt->opcode != SP_OP_SHIFT)
    return 0;

  const struct sp_operand *operand = sp_get_operand (graph, stmt, 1);
  if (operand->kind != SP_OPERAND_INTEGER || operand->value < 1)
    return 0;
  if (stmt->opcode == SP_OP_SHIFT)
    return operand->value < MAX_DIVISOR_BITS ? 1 << operand->value : 0;
  return operand->value < 1 << MAX_DIVISOR_BITS ? operand->value : 0;
}

static bool
pointer_phi_p (const struct sp_graph *graph, int index)
{
  return sp_get_operand (graph, &graph->stmts[index], 0)->type
         >= SP_TYPE_DATA_POINTER;
}

bool
sp_find_search_range (const struct sp_graph *graph, int header,
                      struct sp_search_range *range)
{
  int budget = sp_params.ifcvt_max_search_size;

  SP_FOR_EACH_REGION_BLOCK (b, &graph->cfg, header)
    SP_FOR_EACH_STMT (stmt, graph, b)
      {
        int64_t divisor = get_constant_divisor (graph, stmt);

        *range = (struct sp_search_range){ .header = header,
                                           .bounds = { SP_NONE, SP_NONE } };
        if (!divisor
            || !collect_bounds (graph, sp_get_operand (graph, stmt, 0), range,
                                &budget)
            || range->bounds[0] == SP_NONE)
          continue;

        /* A difference of pointers is first divided by the element size.  */
        range->max_size
            = (pointer_phi_p (graph, range->bounds[0]) ? divisor : 1)
              << SP_MIN ((int)sp_params.ifcvt_max_search_trips,
                         62 - MAX_DIVISOR_BITS);
        return true;
      }
  return false;
}
