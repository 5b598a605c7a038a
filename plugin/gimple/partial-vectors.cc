/* Widen arithmetic on vectors of two floats to four: the transformation
   `widen-vectors'.

   SSE has no instructions for two floats.  So that the unused lanes raise no
   exception, GCC clears them in both operands of every operation, which can
   double the length of a dependency chain.  Here they are cleared only where a
   value enters a chain:

     c = a * b;            A = { a, 0 };  B = { b, 0 };
     d = c + a;    ==>     C = A * B;  D = C + A;  d = low half of D;

   The upper lanes of each wide value are zeros of either sign, on which these
   operations raise no exception, and nothing else reads them.  A wide value
   lives neither across a call nor beyond its block or single-block loop, so it
   needs no larger spill slot there.  This removes instructions and adds none,
   so it needs no profile.  Linear in the size of the function.  */

#include "plugin/gimple/partial-vectors.h"

#include "plugin/gating.h"

#ifdef ix86_partial_vec_fp_math

/* The number of lanes of a partial and of a wide vector.  */
enum
{
  N_PARTIAL_LANES = 2,
  N_WIDE_LANES = 4
};

static bool
partial_vector_p (tree value)
{
  return TYPE_MODE (TREE_TYPE (value)) == V2SFmode;
}

/* Return the code of STMT if it is an assignment that computes a partial
   vector and cannot throw, and otherwise ERROR_MARK.  */
static tree_code
get_partial_vector_code (gimple *stmt)
{
  return is_gimple_assign (stmt) && partial_vector_p (gimple_assign_lhs (stmt))
                 && !stmt_could_throw_p (cfun, stmt)
             ? gimple_assign_rhs_code (stmt)
             : ERROR_MARK;
}

static bool
partial_vector_arithmetic_p (gimple *stmt)
{
  tree_code code = get_partial_vector_code (stmt);

  return code == PLUS_EXPR || code == MINUS_EXPR || code == MULT_EXPR;
}

/* If the permutation STMT has a wide form that is one instruction and takes
   its upper lanes from those of an operand, store its selector in LANES and
   return true.  That is a shuffle of one vector, or a blend of two.  */
static bool
get_wide_selector (gimple *stmt, unsigned lanes[N_WIDE_LANES])
{
  tree selector = gimple_assign_rhs3 (stmt);
  bool is_shuffle = gimple_assign_rhs1 (stmt) == gimple_assign_rhs2 (stmt);

  if (TREE_CODE (selector) != VECTOR_CST
      || !partial_vector_p (gimple_assign_rhs1 (stmt)))
    return false;
  for (unsigned i = 0; i < N_PARTIAL_LANES; i++)
    {
      unsigned index = TREE_INT_CST_LOW (VECTOR_CST_ELT (selector, i));
      unsigned lane = index % N_PARTIAL_LANES;
      bool is_second = !is_shuffle && index / N_PARTIAL_LANES % 2;

      if (!is_shuffle && lane != i)
        return false;
      lanes[i] = lane + (is_second ? N_WIDE_LANES : 0);
    }

  /* movss keeps all but the first lane of one operand.  */
  for (unsigned i = N_PARTIAL_LANES; i < N_WIDE_LANES; i++)
    lanes[i] = i + lanes[1] / N_WIDE_LANES * N_WIDE_LANES;
  return true;
}

/* Whether STMT can be widened, although it does not clear its operands.  */
static bool
preserves_zero_lanes_p (gimple *stmt)
{
  tree_code code = get_partial_vector_code (stmt);
  unsigned lanes[N_WIDE_LANES];

  return code == NEGATE_EXPR
         || (code == VEC_PERM_EXPR && get_wide_selector (stmt, lanes));
}

static tree
get_wide_type ()
{
  return build_vector_type (float_type_node, N_WIDE_LANES);
}

/* Return a statement that extends the partial vector VALUE with zeros.  */
static gassign *
build_extension (tree value)
{
  tree halves
      = build_constructor_va (get_wide_type (), 2, NULL_TREE, value, NULL_TREE,
                              build_zero_cst (TREE_TYPE (value)));

  return gimple_build_assign (make_ssa_name (get_wide_type ()), halves);
}

/* Return the expression that extracts the partial vector VALUE from WIDE.  */
static tree
build_low_half (tree value, tree wide)
{
  return build3 (BIT_FIELD_REF, TREE_TYPE (value), wide,
                 TYPE_SIZE (TREE_TYPE (value)), bitsize_zero_node);
}

/* The wide counterparts of partial vectors.  */
using wide_value_map = hash_map<tree, tree>;

/* Return the wide form of the partial vector VALUE.  If WIDE_VALUES has none,
   create it before GSI.  */
static tree
get_wide_value (gimple_stmt_iterator *gsi, tree value,
                wide_value_map &wide_values)
{
  tree &wide = wide_values.get_or_insert (value);

  if (!wide)
    {
      gassign *extension = build_extension (value);

      wide = gimple_assign_lhs (extension);
      gimple_set_location (extension, gimple_location (gsi_stmt (*gsi)));
      gsi_insert_before (gsi, extension, GSI_SAME_STMT);
    }
  return wide;
}

/* Return the selector for the wide form of the permutation STMT.  */
static tree
build_wide_selector (gimple *stmt)
{
  unsigned lanes[N_WIDE_LANES] = {};
  vec<constructor_elt, va_gc> *elements = nullptr;

  get_wide_selector (stmt, lanes);
  for (unsigned lane : lanes)
    CONSTRUCTOR_APPEND_ELT (elements, NULL_TREE,
                            build_int_cst (unsigned_type_node, lane));
  return build_vector_from_ctor (
      build_vector_type (unsigned_type_node, N_WIDE_LANES), elements);
}

/* Insert the wide form of STMT before it, and make STMT extract its result
   from that.  */
static void
widen_stmt (gimple *stmt, wide_value_map &wide_values)
{
  gimple_stmt_iterator gsi = gsi_for_stmt (stmt);
  tree_code code = gimple_assign_rhs_code (stmt);
  tree result = gimple_assign_lhs (stmt);
  tree first = get_wide_value (&gsi, gimple_assign_rhs1 (stmt), wide_values);
  tree second
      = code == NEGATE_EXPR
            ? NULL_TREE
            : get_wide_value (&gsi, gimple_assign_rhs2 (stmt), wide_values);
  tree wide = make_ssa_name (TREE_TYPE (first));
  gassign *wide_stmt = gimple_build_assign (
      wide, code, first, second,
      code == VEC_PERM_EXPR ? build_wide_selector (stmt) : NULL_TREE);

  gimple_set_location (wide_stmt, gimple_location (stmt));
  gsi_insert_before (&gsi, wide_stmt, GSI_SAME_STMT);
  wide_values.put (result, wide);
  gimple_assign_set_rhs_from_tree (&gsi, build_low_half (result, wide));
  update_stmt (gsi_stmt (gsi));
}

/* Starting at GSI, go backward to a call or to the start of the block.  Return
   the arithmetic statements and those that lead to them, last first.  */
static auto_vec<gimple *>
collect_chains (gimple_stmt_iterator &gsi)
{
  auto_vec<gimple *> stmts;
  hash_set<tree> operands;

  for (; !gsi_end_p (gsi); gsi_prev (&gsi))
    {
      gimple *stmt = gsi_stmt (gsi);

      if (is_gimple_call (stmt) && !gimple_call_internal_p (stmt))
        break;
      if (partial_vector_arithmetic_p (stmt)
          || (preserves_zero_lanes_p (stmt)
              && operands.contains (gimple_assign_lhs (stmt))))
        {
          stmts.safe_push (stmt);
          for (unsigned i = 1; i < gimple_num_ops (stmt); i++)
            operands.add (gimple_op (stmt, i));
        }
    }
  return stmts;
}

/* Return the edge by which BB repeats, if it is the whole body of a loop with
   one entry edge.  Otherwise return null.  */
static edge
get_self_loop_edge (basic_block bb)
{
  if (EDGE_COUNT (bb->preds) != 2 || bb_has_abnormal_pred (bb)
      || bb_has_eh_pred (bb))
    return nullptr;
  for (edge e : bb->preds)
    if (e->src == bb
        || (single_pred_p (e->src) && single_pred (e->src) == bb
            && empty_block_p (e->src)))
      return e;
  return nullptr;
}

/* Return the PHIs at the destination of LATCH that carry the result of one of
   STMTS into the next iteration.  */
static auto_vec<gphi *>
find_recurrences (edge latch, const vec<gimple *> &stmts)
{
  auto_vec<gphi *> phis;
  hash_set<tree> results;

  for (gimple *stmt : stmts)
    results.add (gimple_assign_lhs (stmt));
  for (gphi_iterator gsi = gsi_start_phis (latch->dest); !gsi_end_p (gsi);
       gsi_next (&gsi))
    if (results.contains (PHI_ARG_DEF_FROM_EDGE (gsi.phi (), latch)))
      phis.safe_push (gsi.phi ());
  return phis;
}

/* Replace PHI by one for the wide values.  WIDE_VALUES has its result, and its
   argument for the edge LATCH.  */
static void
widen_phi (gphi *phi, edge latch, wide_value_map &wide_values)
{
  basic_block bb = gimple_bb (phi);
  edge entry = EDGE_PRED (bb, EDGE_PRED (bb, 0) == latch);
  tree result = gimple_phi_result (phi), wide = *wide_values.get (result);
  gassign *initial = build_extension (PHI_ARG_DEF_FROM_EDGE (phi, entry));
  gphi *wide_phi = create_phi_node (wide, bb);

  gsi_insert_on_edge (entry, initial);
  add_phi_arg (wide_phi, gimple_assign_lhs (initial), entry, UNKNOWN_LOCATION);
  add_phi_arg (wide_phi, *wide_values.get (PHI_ARG_DEF_FROM_EDGE (phi, latch)),
               latch, UNKNOWN_LOCATION);

  gphi_iterator old_position = gsi_for_phi (phi);
  gimple_stmt_iterator start = gsi_after_labels (bb);
  remove_phi_node (&old_position, false);
  gsi_insert_before (
      &start, gimple_build_assign (result, build_low_half (result, wide)),
      GSI_SAME_STMT);
}

/* Widen STMTS, the result of collect_chains.  If LATCH is not null, they are a
   whole loop with that latch edge, whose recurrences are widened too.  */
static void
widen_chains (const vec<gimple *> &stmts, edge latch)
{
  wide_value_map wide_values;

  if (stmts.length () < 2 || !consume_transformation_limit ())
    return;
  if (dump_enabled_p ())
    dump_printf_loc (MSG_OPTIMIZED_LOCATIONS, stmts[0],
                     "staticprof: %u operations on partial vectors widened\n",
                     stmts.length ());

  auto_vec<gphi *> phis;
  if (latch)
    phis.safe_splice (find_recurrences (latch, stmts));
  for (gphi *phi : phis)
    wide_values.put (gimple_phi_result (phi),
                     make_ssa_name (get_wide_type ()));
  for (unsigned i = stmts.length (); i-- > 0;)
    widen_stmt (stmts[i], wide_values);
  for (gphi *phi : phis)
    widen_phi (phi, latch, wide_values);
}

unsigned
widen_partial_vectors ()
{
  basic_block bb;

  /* Otherwise GCC clears no lanes.  */
  if (!TARGET_MMX_WITH_SSE || !ix86_partial_vec_fp_math || !flag_trapping_math
      || !transformation_enabled_p (SP_TRANSFORM_VECTOR_WIDENING))
    return 0;
  FOR_EACH_BB_FN (bb, cfun)
    {
      edge latch = get_self_loop_edge (bb);

      for (gimple_stmt_iterator gsi = gsi_last_bb (bb); !gsi_end_p (gsi);)
        {
          auto_vec<gimple *> stmts = collect_chains (gsi);

          /* GSI is at a call, unless it has reached the start.  */
          if (!gsi_end_p (gsi))
            {
              latch = nullptr;
              gsi_prev (&gsi);
            }
          widen_chains (stmts, latch);
        }
    }
  gsi_commit_edge_inserts ();
  return 0;
}

#else /* Only x86 clears the lanes, since GCC 14.  */

unsigned
widen_partial_vectors ()
{
  return 0;
}

#endif
