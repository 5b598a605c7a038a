/* Predicates on blocks and loops that several loop planners share.  Each is at
   most linear in the size of its loop.  */

#include "optimize/loops/loop-properties.h"

#include "support/memory.h"

bool
sp_block_has_call_p (const struct sp_graph *graph, int block)
{
  SP_FOR_EACH_STMT (stmt, graph, block)
    if (stmt->opcode == SP_OP_CALL && stmt->detail != SP_CALLEE_INTRINSIC)
      return true;
  return false;
}

bool
sp_block_has_store_p (const struct sp_graph *graph, int block)
{
  SP_FOR_EACH_STMT (stmt, graph, block)
    if (stmt->opcode == SP_OP_STORE)
      return true;
  return false;
}

bool
sp_loop_has_call_p (const struct sp_graph *graph, int header)
{
  SP_FOR_EACH_REGION_BLOCK (b, &graph->cfg, header)
    if (sp_block_has_call_p (graph, b))
      return true;
  return false;
}

bool
sp_innermost_loop_p (const struct sp_cfg *cfg, int header)
{
  SP_FOR_EACH_REGION_BLOCK (b, cfg, header)
    if (cfg->block_info[b].loop != header)
      return false;
  return true;
}

bool
sp_can_duplicate_loop_p (const struct sp_graph *graph, int header)
{
  SP_FOR_EACH_REGION_BLOCK (b, &graph->cfg, header)
    if (graph->blocks[b].flags & SP_BLOCK_NO_DUPLICATE)
      return false;
  return true;
}

bool
sp_defined_in_region_p (const struct sp_graph *graph,
                        const struct sp_operand *operand, int region)
{
  const struct sp_stmt *def = sp_get_def_stmt (graph, operand);

  return def
         && (region == SP_ENTRY
             || sp_in_loop_p (&graph->cfg, def->block, region));
}

bool
sp_invariant_operands_p (const struct sp_graph *graph,
                         const struct sp_stmt *stmt, int header)
{
  for (int i = 0; i < stmt->n_operands; i++)
    if (sp_defined_in_region_p (graph, sp_get_operand (graph, stmt, i),
                                header))
      return false;
  return true;
}

/* Whether STMT, in the loop at HEADER, combines a PHI of that header with an
   operand that is invariant but not constant.  */
static bool
combines_phi_with_invariant_p (const struct sp_graph *graph,
                               const struct sp_stmt *stmt, int header)
{
  bool has_phi = false, has_invariant = false;

  for (int i = 0; i < stmt->n_operands; i++)
    {
      const struct sp_operand *operand
          = sp_get_stripped_operand (graph, stmt, i);
      const struct sp_stmt *def = sp_get_def_stmt (graph, operand);

      if (operand->type == SP_TYPE_FLOAT)
        return false;
      has_phi |= def && def->opcode == SP_OP_PHI && def->block == header;
      has_invariant |= (def || operand->kind == SP_OPERAND_PARAMETER)
                       && !sp_defined_in_region_p (graph, operand, header);
    }
  return has_phi && has_invariant;
}

bool
sp_loop_has_variable_stride_p (const struct sp_graph *graph, int header)
{
  SP_FOR_EACH_REGION_BLOCK (b, &graph->cfg, header)
    SP_FOR_EACH_STMT (stmt, graph, b)
      if (stmt->opcode == SP_OP_MULTIPLY
          && combines_phi_with_invariant_p (graph, stmt, header))
        return true;
  return false;
}

bool
sp_costly_reduction_loop_p (const struct sp_graph *graph, int header)
{
  bool is_costly = false;

  SP_FOR_EACH_REGION_BLOCK (b, &graph->cfg, header)
    SP_FOR_EACH_STMT (stmt, graph, b)
      if (stmt->opcode == SP_OP_STORE)
        return false;
      else if (stmt->opcode == SP_OP_PHI && b == header)
        is_costly |= stmt->n_operands > 0
                     && sp_get_operand (graph, stmt, 0)->type == SP_TYPE_FLOAT;
      else
        is_costly
            |= stmt->opcode == SP_OP_MIN_MAX_ABS && stmt->n_operands == 2;
  return is_costly;
}

int
sp_get_loop_size (const struct sp_graph *graph, int header)
{
  int size = 0;

  SP_FOR_EACH_REGION_BLOCK (b, &graph->cfg, header)
    size += graph->blocks[b].size;
  return size;
}

int
sp_get_proven_trip_count (const struct sp_graph *graph, int header)
{
  int trips = 0;

  SP_FOR_EACH_REGION_BLOCK (b, &graph->cfg, header)
    trips = SP_MAX (trips, graph->blocks[b].proven_trips);
  return trips;
}

bool
sp_regions_overlap_p (const struct sp_cfg *cfg, int first, int second)
{
  return first == SP_ENTRY || second == SP_ENTRY
         || sp_in_loop_p (cfg, first, second)
         || sp_in_loop_p (cfg, second, first);
}
