/* Express the trip count of a loop in the parameters of its function, by
   substituting the definitions of the SSA names in the result of GCC's
   iteration analysis.  Either clone is correct for any call, so the expression
   only has to be free of traps and undefined behavior, not exact.  */

#include "plugin/ipa/cloning/trip-condition.h"

#include "plugin/annotate/function-profile.h"
#include "plugin/export/export.h"

extern "C"
{
#include "optimize/ipa/target-clones.h"
#include "optimize/params.h"
}

/* Limits the size of the expression, and thus the cost of the dispatcher.  */
static const int max_expression_nodes = 16;

/* Return the definition of NAME if it is integer arithmetic that cannot trap,
   and otherwise null.  */
static tree
get_arithmetic_definition (tree name)
{
  gassign *def = dyn_cast<gassign *> (SSA_NAME_DEF_STMT (name));

  if (!def || gimple_vuse (def) || gimple_could_trap_p (def))
    return NULL_TREE;
  if (gimple_assign_single_p (def))
    return gimple_assign_rhs1 (def);
  if (gimple_assign_rhs_class (def) == GIMPLE_UNARY_RHS)
    return build1 (gimple_assign_rhs_code (def), TREE_TYPE (name),
                   gimple_assign_rhs1 (def));
  if (gimple_assign_rhs_class (def) == GIMPLE_BINARY_RHS)
    return build2 (gimple_assign_rhs_code (def), TREE_TYPE (name),
                   gimple_assign_rhs1 (def), gimple_assign_rhs2 (def));
  return NULL_TREE;
}

/* Return EXPR in terms of parameters and constants, or null if that is
   impossible or visits more than *BUDGET nodes.  */
static tree
/* NOLINTNEXTLINE(misc-no-recursion) */
expand_to_parameters (tree expr, int *budget)
{
  if (!expr || --*budget < 0)
    return NULL_TREE;

  tree type = TREE_TYPE (expr);
  if (!(INTEGRAL_TYPE_P (type) || POINTER_TYPE_P (type))
      || TYPE_PRECISION (type) > BITS_PER_WORD)
    return NULL_TREE;
  if (TREE_CODE (expr) == INTEGER_CST)
    return expr;
  if (TREE_CODE (expr) == SSA_NAME)
    {
      if (!SSA_NAME_IS_DEFAULT_DEF (expr))
        return expand_to_parameters (get_arithmetic_definition (expr), budget);

      tree variable = SSA_NAME_VAR (expr);
      return variable && TREE_CODE (variable) == PARM_DECL ? expr : NULL_TREE;
    }
  if (!UNARY_CLASS_P (expr) && !BINARY_CLASS_P (expr))
    return NULL_TREE;

  tree first = expand_to_parameters (TREE_OPERAND (expr, 0), budget);
  if (!first || UNARY_CLASS_P (expr))
    return first ? fold_build1 (TREE_CODE (expr), type, first) : NULL_TREE;

  tree second = expand_to_parameters (TREE_OPERAND (expr, 1), budget);
  return second ? fold_build2 (TREE_CODE (expr), type, first, second)
                : NULL_TREE;
}

/* Return the condition that LOOP iterates at least MIN_TRIPS times, or
   null.  */
static tree
build_trip_condition (class loop *loop, int min_trips)
{
  edge exit = single_exit (loop);
  tree_niter_desc description;
  int budget = max_expression_nodes;

  if (!exit || !number_of_iterations_exit (loop, exit, &description, false))
    return NULL_TREE;

  tree trips = expand_to_parameters (description.niter, &budget);
  if (!trips || !int_fits_type_p (size_int (min_trips), TREE_TYPE (trips))
      || generic_expr_could_trap_p (trips))
    return NULL_TREE;

  tree condition = fold_build2 (GE_EXPR, boolean_type_node, trips,
                                build_int_cst (TREE_TYPE (trips), min_trips));
  return TREE_CONSTANT (condition) ? NULL_TREE : condition;
}

/* The body of build_long_call_condition, with loops initialized.  */
static tree
build_planned_condition ()
{
  exported_function function (EXPORT_TRIP_COUNTS);
  sp_function_profile profile = read_function_profile (function);
  int header = sp_select_dispatch_loop (&function.graph, &profile);

  sp_function_profile_free (&profile);
  return header == SP_NONE
             ? NULL_TREE
             : build_trip_condition (function.blocks[header]->loop_father,
                                     sp_params.target_clone_dispatch_trips);
}

tree
build_long_call_condition ()
{
  loop_optimizer_init (LOOPS_NORMAL | LOOPS_HAVE_RECORDED_EXITS);
  scev_initialize ();

  tree condition = build_planned_condition ();

  scev_finalize ();
  loop_optimizer_finalize ();
  free_dominance_info (CDI_DOMINATORS);
  return condition;
}
