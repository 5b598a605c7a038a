/* Limits on code growth.  A budget is linear in the size of the function.  The
   limit for one clone or version grows with the square root of its gain, so
   that a very hot function is not duplicated without bound.  */

#include "optimize/growth-budget.h"

#include "optimize/params.h"

#include <math.h>

long
sp_get_function_size (const struct sp_graph *graph)
{
  long size = 0;

  for (int b = 0; b < graph->cfg.n_blocks; b++)
    size += graph->blocks[b].size;
  return size;
}

long
sp_get_growth_budget (const struct sp_graph *graph, int allowance, int growth)
{
  return (sp_get_function_size (graph) + allowance) * growth / 100;
}

double
sp_get_size_limit_for_gain (double gain, int growth)
{
  return sp_params.size_limit_per_growth * growth * sqrt (gain);
}
