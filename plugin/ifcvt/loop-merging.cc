/* Undo GCC's disambiguation of a loop with several latches into a nest.  The
   outer header has only PHIs, so the inner back edges can pass through it.  On
   those edges its own PHIs keep their values, and new ones carry the variables
   of the inner loop.  */

#include "plugin/ifcvt/loop-merging.h"

/* Whether HEADER starts a loop that no pragma refers to, and has only normal
   predecessor edges and PHIs that may be copied.  */
static bool
plain_loop_header_p (basic_block header)
{
  const class loop *loop = header->loop_father;

  for (gphi_iterator gsi = gsi_start_phis (header); !gsi_end_p (gsi);
       gsi_next (&gsi))
    if (SSA_NAME_OCCURS_IN_ABNORMAL_PHI (gimple_phi_result (gsi.phi ())))
      return false;
  return loop->header == header && !loop->unroll && !loop->safelen
         && !loop->force_vectorize && !loop->dont_vectorize && !loop->simduid
         && !bb_has_abnormal_pred (header) && !bb_has_eh_pred (header);
}

/* The graph does not show clobbers.  */
bool
can_merge_loops_p (basic_block outer)
{
  return gsi_end_p (gsi_start_nondebug_bb (outer))
         && plain_loop_header_p (outer)
         && plain_loop_header_p (single_succ (outer));
}

/* Return the value that VALUE has after control has passed the edge E.  */
static tree
translate_through_phi (tree value, edge e)
{
  if (TREE_CODE (value) == SSA_NAME
      && gimple_bb (SSA_NAME_DEF_STMT (value)) == e->dest)
    return gimple_phi_arg_def (SSA_NAME_DEF_STMT (value), e->dest_idx);
  return unshare_expr (value);
}

/* Make the argument of PHI for the edge ENTRY the result of a new PHI in the
   source of ENTRY, and return that.  */
static gphi *
create_outer_phi (gphi *phi, edge entry)
{
  tree value = PHI_ARG_DEF_FROM_EDGE (phi, entry);
  tree result = copy_ssa_name (gimple_phi_result (phi));
  gphi *outer_phi = create_phi_node (result, entry->src);

  for (edge e : entry->src->preds)
    add_phi_arg (outer_phi, translate_through_phi (value, e), e,
                 UNKNOWN_LOCATION);
  SET_USE (PHI_ARG_DEF_PTR_FROM_EDGE (phi, entry), result);
  return outer_phi;
}

/* Redirect the back edge E to OUTER.  SOURCES maps a PHI of OUTER to the PHI
   of the inner header whose argument it takes.  */
static void
redirect_back_edge (edge e, basic_block outer,
                    hash_map<gphi *, gphi *> &sources)
{
  auto_vec<tree> arguments;

  /* The source of E may already have an edge to OUTER.  */
  if (!single_succ_p (e->src))
    e = single_succ_edge (split_edge (e));
  for (gphi_iterator gsi = gsi_start_phis (outer); !gsi_end_p (gsi);
       gsi_next (&gsi))
    {
      gphi **source = sources.get (gsi.phi ());

      arguments.safe_push (source ? PHI_ARG_DEF_FROM_EDGE (*source, e)
                                  : gimple_phi_result (gsi.phi ()));
    }
  e = redirect_edge_and_branch (e, outer);
  redirect_edge_var_map_clear (e);

  unsigned i = 0;
  for (gphi_iterator gsi = gsi_start_phis (outer); !gsi_end_p (gsi);
       gsi_next (&gsi))
    add_phi_arg (gsi.phi (), arguments[i++], e, UNKNOWN_LOCATION);
}

void
merge_loops (basic_block outer)
{
  edge entry = single_succ_edge (outer);
  basic_block inner = entry->dest;
  hash_map<gphi *, gphi *> sources;

  free_dominance_info (CDI_DOMINATORS);
  for (gphi_iterator gsi = gsi_start_nonvirtual_phis (inner); !gsi_end_p (gsi);
       gsi_next_nonvirtual_phi (&gsi))
    sources.put (create_outer_phi (gsi.phi (), entry), gsi.phi ());
  while (!single_pred_p (inner))
    redirect_back_edge (EDGE_PRED (inner, EDGE_PRED (inner, 0) == entry),
                        outer, sources);
  outer->count = inner->count;
  mark_virtual_operands_for_renaming (cfun);

  /* The iteration bounds of neither loop hold for the merged one.  */
  mark_loop_for_removal (inner->loop_father);
  mark_loop_for_removal (outer->loop_father);
}
