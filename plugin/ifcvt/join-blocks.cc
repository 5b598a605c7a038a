/* Give each if-conversion candidate its own join block.  The PHIs of a join
   that other paths enter too become copies in the arms, and the profile
   decides which of those are coalesced.  */

#include "plugin/ifcvt/join-blocks.h"

#include "plugin/export/export.h"
#include "plugin/gcc/functions.h"

extern "C"
{
#include "ir/analysis/ifcvt-candidates.h"
#include "optimize/ifcvt/regions.h"
}

/* Route EDGES, which enter JOIN, through a new block with its own PHIs.  */
static void
insert_join_block (basic_block join, const vec<edge> &edges)
{
  basic_block inner_join = split_edge (edges[0]);
  edge exit_edge = single_succ_edge (inner_join);

  for (unsigned i = 1; i < edges.length (); i++)
    {
      inner_join->count += edges[i]->count ();
      ssa_redirect_edge (edges[i], inner_join);
    }

  unsigned phi_index = 0;
  for (gphi_iterator gsi = gsi_start_phis (join); !gsi_end_p (gsi);
       gsi_next (&gsi), phi_index++)
    {
      use_operand_p use = PHI_ARG_DEF_PTR_FROM_EDGE (gsi.phi (), exit_edge);
      auto get_argument = [&] (unsigned i)
        {
          return i == 0 ? USE_FROM_PTR (use)
                        : (*redirect_edge_var_map_vector (edges[i]))[phi_index]
                              .def;
        };
      bool differs = false;

      for (unsigned i = 1; i < edges.length (); i++)
        differs |= !operand_equal_p (get_argument (0), get_argument (i));
      if (!differs)
        continue;

      tree result = copy_ssa_name (gimple_phi_result (gsi.phi ()));
      gphi *phi = create_phi_node (result, inner_join);
      for (unsigned i = 0; i < edges.length (); i++)
        add_phi_arg (phi, get_argument (i), edges[i], UNKNOWN_LOCATION);
      SET_USE (use, result);
    }
  for (edge e : edges)
    redirect_edge_var_map_clear (e);
}

/* Whether BB has PHIs, and more predecessors than the two of a candidate.  */
static bool
may_be_shared_join_p (basic_block bb)
{
  return EDGE_COUNT (bb->preds) > 2 && phi_nodes (bb);
}

unsigned
separate_join_blocks ()
{
  if (!any_block_p (may_be_shared_join_p))
    return 0;

  exported_function function;
  const sp_cfg *cfg = &function.graph.cfg;
  char *roles = sp_find_ifcvt_candidates (&function.graph, SP_AFTER_LOOPS);
  sp_ifcvt_region region;

  for (int b = 0; b < cfg->n_blocks; b++)
    if (roles[b] == SP_IFCVT_TEST
        && sp_find_ifcvt_region (&function.graph, b, &region)
        && !sp_loop_header_p (cfg, region.join))
      {
        basic_block join = function.blocks[region.join];
        auto_vec<edge> edges;

        for (int i = -1; i < region.n_arms; i++)
          if (edge e
              = find_edge (function.blocks[i < 0 ? b : region.arms[i]], join))
            edges.safe_push (e);
        if (edges.length () < EDGE_COUNT (join->preds) && phi_nodes (join)
            && !bb_has_abnormal_pred (join))
          {
            free_dominance_info (CDI_DOMINATORS);
            insert_join_block (join, edges);
          }
      }
  free (roles);
  return 0;
}
