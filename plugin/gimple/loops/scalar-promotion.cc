/* Apply a plan of optimize/loops/scalar-promotion.c.  The hot region of a loop
   is copied to form an inner loop, the superblock loop, in which the promoted
   refs live in registers:

     guard_mask = 0;
     for (;;)
       if (guard_mask == ALL_GUARDS)
         {
           guard_mask = 0;
           load the promoted refs;
           run the copy until it leaves the region or an alias check fires;
           store the sunk refs;
           continue at the corresponding point of the original;
         }
       else
         run the original, in which each guarding access sets its bit in
         guard_mask, and leaving the region clears guard_mask;

   A ref is thus loaded or stored at a new point only after the program has
   done the same itself, with no call or barrier in between.  That adds no trap
   and no data race, even if the access is conditional or follows an exit,
   which GCC's store motion must reject.  */

#include "plugin/gimple/loops/scalar-promotion.h"

#include "plugin/gcc/probability.h"
#include "plugin/gcc/regions.h"
#include "plugin/gimple/loops/runtime-alias-checks.h"

/* A bit of guard_mask: an alias check has fired, so stay in the original loop
   until it next leaves the region.  The guards use the lower bits.  */
static const unsigned overlap_bit = 1U << 30;

/* Append STMT to BB, with its warnings suppressed.  */
static void
append_stmt (basic_block bb, gimple *stmt)
{
  gimple_stmt_iterator gsi = gsi_last_bb (bb);

  suppress_warning (stmt);
  gsi_insert_after (&gsi, stmt, GSI_NEW_STMT);
}

/* The source of FALSE_EDGE has just been given a condition.  Add and return
   its true edge, which goes to DEST with PROBABILITY.  */
static edge
add_true_edge (edge false_edge, basic_block dest,
               profile_probability probability)
{
  edge true_edge = make_edge (false_edge->src, dest, EDGE_TRUE_VALUE);

  false_edge->flags = EDGE_FALSE_VALUE;
  true_edge->probability = probability;
  false_edge->probability = probability.invert ();
  return true_edge;
}

static profile_count
scale_count (profile_count count, double fraction)
{
  return count.apply_probability (from_double (fraction, ADJUSTED));
}

static profile_count
sum_incoming_counts (basic_block bb)
{
  profile_count sum = profile_count::zero ();

  for (edge e : bb->preds)
    sum += e->count ();
  return sum;
}

namespace
{

/* The steps of superblock_loop::build, declared in the order of execution.  */
class loop_builder
{
public:
  loop_builder (superblock_loop &result, const exported_function &function)
      : result (result), memory (result.memory), plan (result.plan),
        function (function),
        original (function.blocks[result.region->header]->loop_father),
        guard_mask (create_tmp_reg (unsigned_type_node, "guard_mask"))
  {
  }

  void collect_blocks ();
  void duplicate_blocks ();
  void track_guards ();
  void add_preheader ();
  void add_alias_checks ();
  void promote_ref (int index);
  void add_exit_stores ();
  void add_entry_check ();

private:
  tree build_mask_cst (unsigned value);
  void set_mask_on_edge (edge e, unsigned value);
  gimple *get_access_copy (int access);
  address_range get_checked_range ();

  superblock_loop &result;
  const exported_memory &memory;
  const sp_scalar_promotion_plan &plan;
  const exported_function &function;
  class loop *original;
  tree guard_mask;
  unsigned all_guards = 0;
  tree registers[SP_MAX_MEMORY_REFS] = {}; /* Indexed by ref.  */

  /* The statements of the original header, after it has been split.  */
  basic_block original_body = nullptr;

  /* The block that loads the promoted refs.  */
  basic_block preheader = nullptr;

  /* Parallel vectors: the blocks of the region, their copies, and their
     executions per iteration.  */
  auto_vec<basic_block> blocks, copies;
  auto_vec<double> frequencies;

  hash_map<gimple *, gimple *> stmt_copies;

  /* Indexed by checked access: the block of the original that starts with
     it.  */
  basic_block resume_blocks[SP_MAX_ACCESSES] = {};
};

tree
loop_builder::build_mask_cst (unsigned value)
{
  return build_int_cst (TREE_TYPE (guard_mask), value);
}

void
loop_builder::set_mask_on_edge (edge e, unsigned value)
{
  append_stmt (split_edge (e),
               gimple_build_assign (guard_mask, build_mask_cst (value)));
}

gimple *
loop_builder::get_access_copy (int access)
{
  return *stmt_copies.get (memory.stmts[access]);
}

/* Collect the blocks of the region in their order, split so that each checked
   access starts one.  */
void
loop_builder::collect_blocks ()
{
  const sp_hot_region &region = *result.region;

  for (int i = 0, a = 0; i < region.n_blocks; i++)
    {
      blocks.safe_push (function.blocks[region.blocks[i]]);
      frequencies.safe_push (region.frequencies[i]);
      for (; a < memory.summary.n_accesses
             && memory.summary.accesses[a].block_index == i;
           a++)
        if (plan.checked[a])
          {
            gimple_stmt_iterator previous = gsi_for_stmt (memory.stmts[a]);

            gsi_prev (&previous);
            resume_blocks[a]
                = split_block (blocks.last (), gsi_stmt (previous))->dest;
            blocks.safe_push (resume_blocks[a]);
            frequencies.safe_push (region.frequencies[i]);
          }
    }
}

/* Copy the blocks into a new inner loop, and divide their counts between the
   two loops.  */
void
loop_builder::duplicate_blocks ()
{
  profile_count header_count
      = scale_count (original->header->count, plan.iteration_fraction);

  result.loop = duplicate_loop (original, original);
  for (basic_block bb : blocks)
    if (bb->loop_father != original && bb->loop_father->header == bb)
      duplicate_loop (bb->loop_father,
                      get_loop_copy (loop_outer (bb->loop_father)));
  copies.safe_splice (copy_blocks (blocks, loop_outer (original),
                                   EXIT_BLOCK_PTR_FOR_FN (cfun)->prev_bb));

  for (unsigned i = 0; i < blocks.length (); i++)
    {
      gimple_stmt_iterator from
          = gsi_start_nondebug_after_labels_bb (blocks[i]);
      gimple_stmt_iterator to = gsi_start_nondebug_after_labels_bb (copies[i]);

      for (; !gsi_end_p (from);
           gsi_next_nondebug (&from), gsi_next_nondebug (&to))
        stmt_copies.put (gsi_stmt (from), gsi_stmt (to));

      /* GCC's counts follow the visible probabilities of tagged branches,
         whereas FREQUENCIES follows the encoded ones.  */
      copies[i]->count = blocks[i]->loop_father->header == blocks[i]
                             ? scale_count (header_count, frequencies[i])
                             : sum_incoming_counts (copies[i]);
      blocks[i]->count = get_max_count (
          scale_count (blocks[i]->count, 1 - plan.iteration_fraction),
          blocks[i]->count - copies[i]->count);
    }

  original->any_estimate = result.loop->any_estimate = false;
  record_niter_bound (result.loop, plan.iteration_estimate, true, false);
}

/* Make the original loop maintain guard_mask.  The guarding accesses of one
   block share a bit.  */
void
loop_builder::track_guards ()
{
  auto_vec<edge> reset_edges;
  auto_bitmap tracked_blocks;

  reset_edges.safe_push (loop_preheader_edge (original));
  for (basic_block bb : blocks)
    for (edge e : bb->succs)
      if (!get_bb_copy (e->dest) && flow_bb_inside_loop_p (original, e->dest))
        reset_edges.safe_push (e);
  for (edge e : reset_edges)
    set_mask_on_edge (e, 0);

  for (int r = 0; r < memory.summary.n_refs; r++)
    if (plan.promoted >> r & 1)
      {
        gimple *guard = memory.stmts[plan.guards[r]];
        gimple_stmt_iterator gsi = gsi_for_stmt (guard);
        unsigned bit = all_guards + 1;

        if (!bitmap_set_bit (tracked_blocks, gimple_bb (guard)->index))
          continue;
        all_guards |= bit;
        gsi_insert_before (&gsi,
                           gimple_build_assign (guard_mask, BIT_IOR_EXPR,
                                                guard_mask,
                                                build_mask_cst (bit)),
                           GSI_SAME_STMT);
      }
}

/* Branch from the original header, through a new preheader, to the header of
   the copy.  */
void
loop_builder::add_preheader ()
{
  basic_block header = original->header;
  edge to_body = split_block_after_labels (header);

  original_body = to_body->dest;
  preheader = create_empty_bb (header);
  add_bb_to_loop (preheader, original);
  append_stmt (header, gimple_build_cond (EQ_EXPR, guard_mask,
                                          build_mask_cst (all_guards),
                                          NULL_TREE, NULL_TREE));
  add_true_edge (to_body, preheader,
                 from_double (plan.entry_probability, GUESSED));
  preheader->count = scale_count (result.loop->header->count,
                                  1 - result.region->repeat_probability);
  header->count += preheader->count;
  append_stmt (preheader,
               gimple_build_assign (guard_mask, build_mask_cst (0)));

  edge entry_edge
      = make_single_succ_edge (preheader, result.loop->header, EDGE_FALLTHRU);
  for (gphi_iterator from = gsi_start_phis (header),
                     to = gsi_start_phis (result.loop->header);
       !gsi_end_p (from); gsi_next (&from), gsi_next (&to))
    add_phi_arg (to.phi (), gimple_phi_result (from.phi ()), entry_edge,
                 UNKNOWN_LOCATION);
}

/* Return the smallest range that contains the promoted refs of the checked
   base.  */
address_range
loop_builder::get_checked_range ()
{
  address_range range = { NULL_TREE, HOST_WIDE_INT_MAX, HOST_WIDE_INT_MIN };

  for (int r = 0; r < memory.summary.n_refs; r++)
    if ((plan.promoted >> r & 1)
        && memory.summary.ref_bases[r] == plan.checked_base)
      {
        const scalar_ref &ref = memory.refs[r];

        range.base = ref.base;
        range.start = MIN (range.start, ref.offset);
        range.end = MAX (range.end, ref.offset + int_size_in_bytes (ref.type));
      }
  return range;
}

/* Before each checked access of the copy, exit to the original if the access
   overlaps a promoted ref.  */
void
loop_builder::add_alias_checks ()
{
  address_range range = get_checked_range ();

  for (int a = 0; a < memory.summary.n_accesses; a++)
    if (plan.checked[a])
      {
        edge to_access = single_pred_edge (get_bb_copy (resume_blocks[a]));

        result.alias_checks.safe_push (build_alias_check (
            to_access->src, memory.operands[a], range, preheader));
        set_mask_on_edge (
            add_true_edge (to_access, resume_blocks[a],
                           profile_probability::very_unlikely ()),
            overlap_bit);
      }
}

/* Load the ref INDEX into a register in the preheader, and make the accesses
   of the copy use that register.  */
void
loop_builder::promote_ref (int index)
{
  const scalar_ref &ref = memory.refs[index];
  tree reg = create_tmp_reg (TYPE_MAIN_VARIANT (ref.type), "promoted");

  registers[index] = reg;
  append_stmt (preheader, gimple_build_assign (reg, ref.build_mem_ref ()));
  for (int a = 0; a < memory.summary.n_accesses; a++)
    {
      if (memory.summary.accesses[a].ref != index)
        continue;

      gimple *stmt = get_access_copy (a);
      gimple_stmt_iterator gsi = gsi_for_stmt (stmt);
      if (memory.summary.accesses[a].is_store)
        {
          gimple *copy = gimple_build_assign (
              reg, unshare_expr (gimple_assign_rhs1 (stmt)));

          gsi_insert_before (&gsi, copy, GSI_SAME_STMT);
          result.register_copies.safe_push (copy);
          if (plan.sunk >> index & 1)
            result.sunk_stores.safe_push (stmt);
        }
      else
        {
          gimple_assign_set_rhs1 (stmt, reg);
          update_stmt (stmt);
          result.register_copies.safe_push (stmt);
        }
    }
}

/* Store the sunk refs on each exit edge of the copy.  */
void
loop_builder::add_exit_stores ()
{
  auto_vec<edge> exits;

  for (basic_block bb : copies)
    for (edge e : bb->succs)
      if (!flow_bb_inside_loop_p (result.loop, e->dest))
        exits.safe_push (e);
  for (edge e : exits)
    {
      basic_block bb = split_edge (e);

      for (int r = 0; r < memory.summary.n_refs; r++)
        if (plan.sunk >> r & 1)
          append_stmt (bb, gimple_build_assign (
                               memory.refs[r].build_mem_ref (), registers[r]));
    }
}

/* End the preheader with a branch back to the original.  Its condition is
   false until alias checks are hoisted into it.  */
void
loop_builder::add_entry_check ()
{
  result.entry_check = gimple_build_cond (
      NE_EXPR, boolean_false_node, boolean_false_node, NULL_TREE, NULL_TREE);
  append_stmt (preheader, result.entry_check);
  set_mask_on_edge (add_true_edge (single_succ_edge (preheader), original_body,
                                   profile_probability::very_unlikely ()),
                    overlap_bit);
}

} // namespace

void
superblock_loop::build (const exported_function &function)
{
  loop_builder builder (*this, function);

  initialize_original_copy_tables ();
  builder.collect_blocks ();
  builder.duplicate_blocks ();
  builder.track_guards ();
  builder.add_preheader ();
  builder.add_alias_checks ();
  for (int r = 0; r < memory.summary.n_refs; r++)
    if (plan.promoted >> r & 1)
      builder.promote_ref (r);
  builder.add_exit_stores ();
  builder.add_entry_check ();
  free_original_copy_tables ();
}

/* Replace the uses of the result of COPY by its source.  GCC does not
   recognize an induction variable whose cycle contains a copy.  */
static void
propagate_copy (gimple *copy)
{
  tree source = gimple_assign_rhs1 (copy);
  imm_use_iterator iter;
  use_operand_p use;
  gimple *use_stmt;

  if (TREE_CODE (source) != SSA_NAME)
    return;
  FOR_EACH_IMM_USE_STMT (use_stmt, iter, gimple_assign_lhs (copy))
  {
    FOR_EACH_IMM_USE_ON_STMT (use, iter)
    SET_USE (use, source);
    update_stmt (use_stmt);
  }
}

/* Hoist and merge the alias checks of COPY.  */
static void
optimize_alias_checks (superblock_loop &copy)
{
  int n_hoisted
      = hoist_alias_checks (copy.loop, copy.alias_checks, copy.entry_check);

  merge_alias_checks (copy.alias_checks);
  if (dump_enabled_p ())
    dump_printf_loc (MSG_OPTIMIZED_LOCATIONS, copy.location,
                     "staticprof: loop versioned on runtime alias checks: %d "
                     "hoisted, %d in the loop\n",
                     n_hoisted, copy.alias_checks.length ());
}

void
superblock_loop::finalize ()
{
  for (gimple *copy : register_copies)
    propagate_copy (copy);
  for (gimple *stmt : sunk_stores)
    {
      gimple_stmt_iterator gsi = gsi_for_stmt (stmt);

      unlink_stmt_vdef (stmt);
      gsi_remove (&gsi, true);
      release_defs (stmt);
    }
  if (!alias_checks.is_empty ())
    optimize_alias_checks (*this);
}
