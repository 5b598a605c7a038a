/* Profitability of specializing a block copy or fill for its most common size,
   as GCC's gimple_stringops_transform does under -fprofile-use.  The fast path
   must be hot, and short enough for GCC to expand it into a few moves.  */

#include "optimize/libcalls/copy-size.h"

#include "optimize/params.h"

struct sp_failure_reason
sp_check_copy_size (const struct sp_graph *graph,
                    const struct sp_function_profile *profile,
                    const struct sp_common_value *size)
{
  int block = graph->stmts[size->stmt].block;
  double hotness = sp_get_block_hotness (profile, block) * size->fraction;

  if (size->value < 0)
    return sp_reject ("the size is out of range");
  if (size->value > sp_params.copy_size_max_bytes)
    return sp_reject_by_limit ("not profitable", "size", (double)size->value,
                               sp_params.copy_size_max_bytes);
  if (hotness < 1)
    return sp_reject_by_limit ("not profitable", "fast path hotness", hotness,
                               1);
  return sp_accept ();
}
