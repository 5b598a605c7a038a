/* Detection of forwarder blocks: reachable, empty blocks with one
   successor.  */

#include "report/forwarders.h"

bool
sp_hidden_forwarder_p (const struct sp_record *record, int block)
{
  const struct sp_cfg *cfg = &record->cfg;

  if (block <= SP_EXIT || record->blocks[block].size != 0
      || sp_n_succs (cfg, block) != 1
      || cfg->block_info[block].rank == SP_NONE)
    return false;

  /* Every cycle keeps its entry block, so sp_get_visible_dest terminates.  */
  return cfg->irreducible ? sp_n_preds (cfg, block) == 1
                          : !sp_loop_header_p (cfg, block);
}

int
sp_get_visible_dest (const struct sp_record *record, int e)
{
  const struct sp_cfg *cfg = &record->cfg;

  while (sp_hidden_forwarder_p (record, cfg->edges[e].dest))
    e = cfg->first_succ[cfg->edges[e].dest];
  return cfg->edges[e].dest;
}
