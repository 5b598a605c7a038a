/* Apply the plan of optimize/loops/versioning.c: transform a loop, or the body
   of a function, into

     if (n == COMMON)
       a copy in which n is replaced by COMMON;
     else
       the original;

   GCC's later passes fold and unroll the copy.  */

#include "plugin/gimple/loops/versioning.h"

#include "plugin/gating.h"
#include "plugin/gcc/probability.h"
#include "plugin/gcc/regions.h"
#include "plugin/gimple/loops/invariants.h"
#include "plugin/ipa/pinning.h"
#include "plugin/output/remarks.h"
#include "plugin/verify.h"

extern "C"
{
#include "optimize/loops/verify-loop-plans.h"
}

/* Whether the loop that contains LOAD may write the memory that it reads.  */
static bool
clobbered_in_loop_p (gimple *load)
{
  class loop *loop = gimple_bb (load)->loop_father;
  basic_block *body = get_loop_body (loop);
  bool clobbered = false;
  ao_ref ref;

  ao_ref_init (&ref, gimple_assign_rhs1 (load));
  for (unsigned i = 0; i < loop->num_nodes; i++)
    for (gimple_stmt_iterator gsi = gsi_start_bb (body[i]);
         !clobbered && !gsi_end_p (gsi); gsi_next (&gsi))
      clobbered = gimple_vdef (gsi_stmt (gsi))
                  && stmt_may_clobber_ref_p_1 (gsi_stmt (gsi), &ref);
  free (body);
  return clobbered;
}

/* Whether REGION of FUNCTION has a call through which an LTO link could
   propagate a constant to a pinned function of another unit.  */
static bool
has_call_to_pinned_unit_p (const exported_function &function, int region)
{
  for (gimple *stmt : function.stmts)
    if (const gcall *call = dyn_cast<const gcall *> (stmt))
      if (may_reach_pinned_unit_p (call)
          && (region == SP_ENTRY
              || flow_bb_inside_loop_p (function.blocks[region]->loop_father,
                                        gimple_bb (call))))
        return true;
  return false;
}

/* The sp_invariant_check_callback.  CONTEXT is the exported_function.  */
static sp_failure_reason
check_invariant (const sp_invariant *invariant, const void *context)
{
  const exported_function &function = *(const exported_function *)context;
  gimple *load = get_header_load (function, *invariant);

  if (!get_region_entry_edge (function, invariant->region))
    return sp_reject ("it has several entry edges");
  if (load && (!hoistable_load_p (load) || clobbered_in_loop_p (load)))
    return sp_reject ("the loop may clobber the value");

  tree name = get_invariant_ssa_name (function, *invariant);
  if (SSA_NAME_OCCURS_IN_ABNORMAL_PHI (name))
    return sp_reject ("the value is live across an abnormal edge");
  if (has_call_to_pinned_unit_p (function, invariant->region))
    return sp_reject ("LTO could propagate the constant to another unit");
  return sp_accept ();
}

/* Replace the uses of NAME in COPIES by CONSTANT.  The first block dominates
   the others.  */
static void
substitute_constant (const vec<basic_block> &copies, tree name, tree constant)
{
  gassign *definition
      = gimple_build_assign (make_ssa_name (TREE_TYPE (name)), constant);
  gimple_stmt_iterator start = gsi_after_labels (copies[0]);
  auto_bitmap copy_indexes;
  imm_use_iterator iter;
  use_operand_p use;
  gimple *use_stmt;

  for (basic_block bb : copies)
    bitmap_set_bit (copy_indexes, bb->index);
  gsi_insert_before (&start, definition, GSI_SAME_STMT);
  FOR_EACH_IMM_USE_STMT (use_stmt, iter, name)
  if (bitmap_bit_p (copy_indexes, gimple_bb (use_stmt)->index))
    {
      FOR_EACH_IMM_USE_ON_STMT (use, iter)
      SET_USE (use, gimple_assign_lhs (definition));
      update_stmt (use_stmt);
    }
}

/* Create VERSION, for the SSA name NAME, of the BLOCKS that ENTRY_EDGE leads
   to.  */
static void
create_version (edge entry_edge, const vec<basic_block> &blocks, tree name,
                const sp_version &version, location_t location)
{
  tree constant = build_int_cst (TREE_TYPE (name), version.constant);
  gcond *test = gimple_build_cond (EQ_EXPR, name, constant, nullptr, nullptr);

  gimple_set_location (test, location);
  suppress_warning (test);
  substitute_constant (
      version_region (entry_edge, blocks, gimple_seq_alloc_with_stmt (test),
                      from_double (version.probability, ADJUSTED)),
      name, constant);
  update_ssa (TODO_update_ssa);
  free_dominance_info (CDI_DOMINATORS);
}

/* Move LOAD from the header of its loop to ENTRY_EDGE.  */
static void
hoist_load (gimple *load, edge entry_edge)
{
  gimple_stmt_iterator gsi = gsi_for_stmt (load);
  gphi *virtual_phi = get_virtual_phi (entry_edge->dest);

  if (virtual_phi)
    SET_USE (gimple_vuse_op (load),
             PHI_ARG_DEF_FROM_EDGE (virtual_phi, entry_edge));
  gsi_move_to_bb_end (&gsi, split_edge (entry_edge));
}

static dump_user_location_t
get_region_location (const exported_function &function, int region)
{
  return region == SP_ENTRY
             ? get_function_location ()
             : get_edge_location (EDGE_PRED (function.blocks[region], 0));
}

/* Report VERSION, whose invariant is the SSA name NAME.  */
static void
dump_version (const exported_function &function, const sp_version &version,
              tree name)
{
  int region = version.invariant.region;
  dump_user_location_t location = get_region_location (function, region);
  const char *kind = region == SP_ENTRY ? "function" : "loop";
  tree identifier = SSA_NAME_IDENTIFIER (name);
  const char *variable
      = identifier ? IDENTIFIER_POINTER (identifier) : "a temporary";

  if (sp_failed_p (version.failure))
    dump_printf_loc (MSG_MISSED_OPTIMIZATION, location,
                     "staticprof: %s not specialized for %s = %d: %s\n", kind,
                     variable, (int)version.constant,
                     sp_format_failure_reason (version.failure).text);
  else
    dump_printf_loc (MSG_OPTIMIZED_LOCATIONS, location,
                     "staticprof: %s specialized for %s = %d, which covers "
                     "%d%% of its entries\n",
                     kind, variable, (int)version.constant,
                     (int)(100 * version.fraction + 0.5));
}

/* Insert a use of NAME, the value of INVARIANT, on the entry edge of its
   region, and return it.  If an earlier loop that defines NAME gets a version
   or a fallback copy, update_ssa merges the two definitions in a PHI and
   rewrites this use, which thus tracks the current name.  Return null if the
   name cannot change.  */
static gimple *
insert_tracking_use (const exported_function &function,
                     const sp_invariant &invariant, tree name)
{
  if (SSA_NAME_IS_DEFAULT_DEF (name) || get_header_load (function, invariant))
    return nullptr;

  gimple *use = gimple_build_assign (copy_ssa_name (name), name);
  gsi_insert_on_edge_immediate (
      get_region_entry_edge (function, invariant.region), use);
  return use;
}

auto_vec<planned_version>
plan_versions (const exported_function &function,
               const sp_function_profile &profile)
{
  auto_vec<planned_version> planned;

  if (profile.n_invariants == 0
      || !transformation_enabled_p (SP_TRANSFORM_VALUE_VERSIONING)
      || optimize_function_for_size_p (cfun))
    return planned;
  calculate_dominance_info (CDI_DOMINATORS);

  sp_version_plan plan
      = sp_plan_versions (&function.graph, &profile, get_growth_percent (),
                          check_invariant, &function);
  CHECKING_VERIFY (sp_verify_version_plan, &function.graph, &plan);
  for (int i = 0; i < plan.n_versions; i++)
    {
      const sp_version &version = plan.versions[i];
      tree name = get_invariant_ssa_name (function, version.invariant);
      bool accepted = !sp_failed_p (version.failure);

      /* The constant of a stale profile may belong to another variable.  */
      if (!int_fits_type_p (size_int (version.constant), TREE_TYPE (name))
          || (accepted && !consume_transformation_limit ()))
        continue;
      if (dump_enabled_p ())
        dump_version (function, version, name);
      if (accepted)
        planned.safe_push ({ version, name, nullptr });
    }
  free (plan.versions);
  for (planned_version &version : planned)
    version.tracking_use = insert_tracking_use (
        function, version.plan.invariant, version.ssa_name);
  return planned;
}

/* Return the blocks that a version of REGION duplicates, including those that
   have been split off them since FUNCTION was exported.  */
static auto_vec<basic_block>
collect_versioned_blocks (const exported_function &function,
                          const sp_function_profile &profile, int region)
{
  bool *versioned
      = sp_get_versioned_blocks (&function.graph, &profile, region);
  auto_vec<basic_block> blocks;
  auto_bitmap visited;

  for (int b = 0; b < function.graph.cfg.n_blocks; b++)
    {
      bitmap_set_bit (visited, function.blocks[b]->index);
      if (versioned[b])
        blocks.safe_push (function.blocks[b]);
    }
  for (unsigned i = 0; i < blocks.length (); i++)
    for (edge e : blocks[i]->succs)
      if (bitmap_set_bit (visited, e->dest->index))
        blocks.safe_push (e->dest);
  free (versioned);
  return blocks;
}

void
apply_versions (const exported_function &function,
                const sp_function_profile &profile,
                const vec<planned_version> &planned)
{
  for (const planned_version &version : planned)
    {
      int region = version.plan.invariant.region;
      gimple *load = get_header_load (function, version.plan.invariant);

      free_dominance_info (CDI_DOMINATORS);

      /* An earlier version of the same loop may have hoisted it already.  */
      if (load && gimple_bb (load) == function.blocks[region])
        hoist_load (load, get_region_entry_edge (function, region));
      create_version (
          get_region_entry_edge (function, region),
          collect_versioned_blocks (function, profile, region),
          version.tracking_use ? gimple_assign_rhs1 (version.tracking_use)
                               : version.ssa_name,
          version.plan,
          get_region_location (function, region).get_location_t ());
    }
}
