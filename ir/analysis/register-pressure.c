/* Register pressure from live intervals, as in linear-scan allocation: in
   reverse postorder, a value is live from its definition to its last use.  A
   PHI is not a use, because its operands come from exclusive paths.
   O(statements + operands).  */

#include "ir/analysis/register-pressure.h"

#include "support/memory.h"

#include <stdlib.h>

int
sp_estimate_register_pressure (const struct sp_graph *graph)
{
  bool *is_live = SP_NEW (bool, graph->n_stmts);
  int pressure = 0, max_pressure = 0;

  for (int i = graph->cfg.n_reachable - 1; i >= 0; i--)
    {
      const struct sp_block *block = &graph->blocks[graph->cfg.order[i]];

      for (int s = block->first_stmt + block->n_stmts - 1;
           s >= block->first_stmt; s--)
        {
          const struct sp_stmt *stmt = &graph->stmts[s];

          pressure -= is_live[s];
          for (int k = 0; stmt->opcode != SP_OP_PHI && k < stmt->n_operands;
               k++)
            {
              const struct sp_stmt *def
                  = sp_get_def_stmt (graph, sp_get_operand (graph, stmt, k));

              if (def && !is_live[def - graph->stmts])
                {
                  is_live[def - graph->stmts] = true;
                  pressure++;
                }
            }
          max_pressure = SP_MAX (max_pressure, pressure);
        }
    }
  free (is_live);
  return max_pressure;
}
