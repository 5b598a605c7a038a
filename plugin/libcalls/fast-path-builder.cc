/* A fast path has the form

     before:  guards and work, with edges to the call and to the exits
     exit:    result' = value; goto join
     call:    result = f (arguments)
     join:    the statements after the call

   Each exit adds a definition of the result, for which GCC's incremental SSA
   update creates the PHIs.  The count of a block is the sum of its incoming
   edges.  */

#include "plugin/libcalls/fast-path-builder.h"

#include "plugin/gcc/probability.h"

/* The probability of a fallback that is not expected.  It keeps the call from
   being optimized for size.  */
static const double unexpected_probability = 0.01;

/* The assumed trip count of a loop over digits.  */
static const int loop_trip_count = 3;

bool
can_add_fast_path_p (gcall *call)
{
  tree result = gimple_call_lhs (call);

  return !stmt_ends_bb_p (call) && !gimple_call_must_tail_p (call)
         && (!result
             || (TREE_CODE (result) == SSA_NAME
                 && !SSA_NAME_OCCURS_IN_ABNORMAL_PHI (result)));
}

void
finish_fast_paths ()
{
  mark_virtual_operands_for_renaming (cfun);
  update_ssa (TODO_update_ssa);
}

fast_path_builder::fast_path_builder (gcall *call) : call (call)
{
  gimple_stmt_iterator previous = gsi_for_stmt (call);

  free_dominance_info (CDI_DOMINATORS);
  current = gimple_bb (call);
  gsi_prev (&previous);

  edge to_call = gsi_end_p (previous)
                     ? split_block_after_labels (current)
                     : split_block (current, gsi_stmt (previous));
  call_block = to_call->dest;
  join_block = split_block (call_block, call)->dest;
  remove_edge (to_call);
  call_block->count = profile_count::zero ();
}

tree
fast_path_builder::convert (tree type, tree value)
{
  return gimple_convert (&stmts, gimple_location (call), type, value);
}

tree
fast_path_builder::add_offset (tree pointer, tree offset)
{
  return build (POINTER_PLUS_EXPR, TREE_TYPE (pointer), pointer,
                convert (sizetype, offset));
}

tree
fast_path_builder::assign (tree expression)
{
  tree result = make_ssa_name (TYPE_MAIN_VARIANT (TREE_TYPE (expression)));

  gimple_seq_add_stmt_without_update (
      &stmts, gimple_build_assign (result, expression));
  return result;
}

tree
build_unaligned_reference (tree type, tree address)
{
  tree ref_all_pointer
      = build_pointer_type_for_mode (char_type_node, ptr_mode, true);
  tree reference
      = fold_build2 (MEM_REF, build_aligned_type (type, BITS_PER_UNIT),
                     unshare_expr (address), build_zero_cst (ref_all_pointer));

  suppress_warning (reference);
  return reference;
}

tree
fast_path_builder::load (tree type, tree pointer, tree offset)
{
  return assign (
      build_unaligned_reference (type, add_offset (pointer, offset)));
}

void
fast_path_builder::store (tree pointer, tree offset, tree value)
{
  tree reference = build_unaligned_reference (TREE_TYPE (value),
                                              add_offset (pointer, offset));

  gimple_seq_add_stmt_without_update (&stmts,
                                      gimple_build_assign (reference, value));
}

gcall *
fast_path_builder::add_call (built_in_function function, tree result_type,
                             std::initializer_list<tree> arguments)
{
  auto_vec<tree> operands;

  for (tree argument : arguments)
    operands.safe_push (argument);

  gcall *new_call
      = gimple_build_call_vec (builtin_decl_explicit (function), operands);
  if (result_type)
    gimple_call_set_lhs (new_call, make_ssa_name (result_type));

  /* The guards exclude the sizes and the objects that would be reported.  */
  suppress_warning (new_call);
  gimple_seq_add_stmt_without_update (&stmts, new_call);
  return new_call;
}

basic_block
fast_path_builder::create_block () const
{
  basic_block bb = create_empty_bb (call_block->prev_bb);

  add_bb_to_loop (bb, call_block->loop_father);
  bb->count = profile_count::zero ();
  return bb;
}

void
fast_path_builder::resume (basic_block bb)
{
  current = bb;
}

void
fast_path_builder::flush_stmts ()
{
  gimple_stmt_iterator gsi = gsi_last_bb (current);

  gimple_seq_set_location (stmts, gimple_location (call));
  gsi_insert_seq_after (&gsi, stmts, GSI_CONTINUE_LINKING);
  stmts = nullptr;
}

void
fast_path_builder::branch_if (tree_code code, tree lhs, tree rhs,
                              double probability, basic_block dest)
{
  basic_block next = create_block ();

  gimple_seq_add_stmt_without_update (
      &stmts, gimple_build_cond (code, lhs, rhs, NULL_TREE, NULL_TREE));
  flush_stmts ();

  edge true_edge = make_edge (current, dest, EDGE_TRUE_VALUE);
  edge false_edge = make_edge (current, next, EDGE_FALSE_VALUE);
  true_edge->probability
      = from_double (SP_CLAMP (probability, unexpected_probability,
                               1 - unexpected_probability),
                     ADJUSTED);
  false_edge->probability = true_edge->probability.invert ();
  next->count = false_edge->count ();
  if (dest != current)
    dest->count += true_edge->count ();
  current = next;
}

void
fast_path_builder::fall_back_if (tree_code code, tree lhs, tree rhs)
{
  branch_if (code, lhs, rhs, unexpected_probability, call_block);
}

void
fast_path_builder::jump_to (basic_block dest)
{
  flush_stmts ();
  make_single_succ_edge (current, dest, EDGE_FALLTHRU);
}

void
fast_path_builder::fall_back ()
{
  jump_to (call_block);
  call_block->count += current->count;
}

void
fast_path_builder::define_result (tree result)
{
  tree lhs = gimple_call_lhs (call);

  if (!lhs)
    return;

  tree value = convert (TREE_TYPE (lhs), result);
  gassign *definition = gimple_build_assign (NULL_TREE, value);
  create_new_def_for (lhs, definition, nullptr);
  gimple_seq_add_stmt_without_update (&stmts, definition);
}

void
fast_path_builder::finish (tree result)
{
  define_result (result);
  jump_to (join_block);
}

void
fast_path_builder::finish_on_edge (tree result, edge taken)
{
  /* Unlike the destination, the new block has no PHI to extend.  */
  if (!threaded_block)
    threaded_block = split_edge (taken);
  define_result (result);
  jump_to (threaded_block);

  /* The other edge keeps its count.  */
  edge other = EDGE_SUCC (join_block, EDGE_SUCC (join_block, 0) == taken);
  profile_count other_count = other->count ();
  join_block->count
      = get_max_count (join_block->count - current->count, other_count);
  if (join_block->count.nonzero_p ())
    {
      other->probability = from_double (
          to_double (other_count.probability_in (join_block->count)), GUESSED);
      taken->probability = other->probability.invert ();
    }
}

void
fast_path_builder::begin_loop ()
{
  basic_block header = create_block ();

  jump_to (header);
  header->count = current->count.apply_scale (loop_trip_count, 1);
  current = header;
}

tree
fast_path_builder::add_variable (tree initial)
{
  gphi *phi = create_phi_node (make_ssa_name (TREE_TYPE (initial)), current);

  add_phi_arg (phi, initial, single_pred_edge (current), UNKNOWN_LOCATION);
  loop_variables.safe_push (phi);
  return gimple_phi_result (phi);
}

void
fast_path_builder::end_loop (std::initializer_list<tree> next, tree lhs,
                             tree rhs)
{
  basic_block header = current;
  unsigned i = 0;

  branch_if (NE_EXPR, lhs, rhs, 1 - 1.0 / loop_trip_count, header);
  for (tree value : next)
    add_phi_arg (loop_variables[i++], value, find_edge (header, header),
                 UNKNOWN_LOCATION);
  loop_variables.truncate (0);
}
