/* GCC's headers, in the order that they require, and the differences between
   GCC's versions.  Every C++ file includes this first, directly or through its
   own header.  The core's headers follow, in an `extern "C"' block.  */

#ifndef SP_PLUGIN_GCC_COMPAT_H
#define SP_PLUGIN_GCC_COMPAT_H

/* GCC poisons the C library's allocators, which Jansson's header names.  */
#include <jansson.h>

#include "gcc-plugin.h"

#include "bversion.h"

#include "backend.h"
#include "target.h"
#include "rtl.h"
#include "tree.h"
#include "gimple.h"
#include "cfghooks.h"
#include "tree-pass.h"
#include "ssa.h"
#include "cgraph.h"
#include "alias.h"
#include "attribs.h"
#include "builtins.h"
#include "calls.h"
#include "cfganal.h"
#include "cfgloop.h"
#include "cfgrtl.h"
#include "context.h"
#include "diagnostic-core.h"
#include "fold-const.h"
#if BUILDING_GCC_MAJOR >= 12
#include "gcov-io.h"
#endif
#include "gimple-iterator.h"
#include "gimple-fold.h"
#include "gimple-predict.h"
#include "gimple-walk.h"
#include "gimplify.h"
#include "gimplify-me.h"
#include "ifcvt.h"
#include "ipa-utils.h"
#include "alloc-pool.h"
#include "fibonacci_heap.h"
#include "symbol-summary.h"
#include "sreal.h"
#if BUILDING_GCC_MAJOR >= 14
#include "ipa-cp.h"
#endif
#include "ipa-prop.h"
#include "symtab-clones.h"
#include "ipa-fnsummary.h"
#include "ipa-inline.h"
#include "langhooks.h"
#include "memmodel.h"
#include "df.h"
#include "emit-rtl.h"
#include "flags.h"
#include "insn-config.h"
#include "opts.h"
#include "output.h"
#include "profile.h"
#include "recog.h"
#include "stor-layout.h"
#include "toplev.h"
#include "tracer.h"
#include "tree-cfg.h"
#include "tree-cfgcleanup.h"
#include "tree-dfa.h"
#include "tree-eh.h"
#include "tree-inline.h"
#include "tree-into-ssa.h"
#include "tree-iterator.h"
#include "tree-scalar-evolution.h"
#include "tree-ssa.h"
#include "tree-ssa-address.h"
#include "tree-ssa-loop.h"
#include "tree-ssa-loop-ivopts.h"
#include "tree-ssa-loop-manip.h"
#include "tree-ssa-loop-niter.h"
#include "value-prof.h"
#include "varasm.h"

/* From optabs-query.h, which needs a header that GCC does not install.  */
bool can_conditionally_move_p (machine_mode mode);

#if BUILDING_GCC_MAJOR == 11
/* GCC 11's gcov-io.h needs a header that is not installed.  */
struct gcov_summary
{
  unsigned runs;
  gcov_type sum_max;
};

/* GCC 11's auto_vec cannot be returned: the copy shares the memory, and both
   free it.  */
template <typename T, size_t N = 0> struct movable_vec : auto_vec<T, N>
{
  using auto_vec<T, N>::auto_vec;
  movable_vec () = default;
  movable_vec (movable_vec &&other)
  {
    static_assert (N == 0, "the elements must be on the heap");
    std::swap<vec<T>> (*this, other);
  }
};
#define auto_vec movable_vec

/* In GCC 11, invariant motion always includes store motion.  */
#define flag_move_loop_stores 1

#define flag_harden_compares 0
#define flag_harden_conditional_branches 0

/* GCC 11 has one suppression flag for all warnings.  */

inline void
suppress_warning (gimple *stmt, int = 0)
{
  gimple_set_no_warning (stmt, true);
}

inline void
suppress_warning (tree expr, int = 0)
{
  TREE_NO_WARNING (expr) = 1;
}

inline bool
startswith (const char *text, const char *prefix)
{
  return strncmp (text, prefix, strlen (prefix)) == 0;
}
#endif

#if BUILDING_GCC_MAJOR >= 14
inline bool
expression_expensive_p (tree expr)
{
  bool may_overflow;
  return expression_expensive_p (expr, &may_overflow);
}
#endif

#if BUILDING_GCC_MAJOR >= 16
#define DK_ERROR diagnostics::kind::error
#define DK_WARNING diagnostics::kind::warning
#define DK_NOTE diagnostics::kind::note
#define DK_UNSPECIFIED ((int)diagnostics::kind::unspecified)
#endif

/* Whether RTL if-conversion accepts an arm that sets several registers.  */
constexpr bool noce_converts_multiple_sets = BUILDING_GCC_MAJOR >= 15;

/* Whether IPA-CP compares the absolute count of a call with its threshold.  */
constexpr bool ipa_cp_uses_absolute_counts = BUILDING_GCC_MAJOR >= 16;

/* Whether the BLOCKs of inlined calls are the same with and without -g.  */
constexpr bool keeps_inlined_scopes = BUILDING_GCC_MAJOR >= 16;

/* Whether the vectorizer calls targetm.vectorize.create_costs.  */
constexpr bool has_vector_costs_hook = BUILDING_GCC_MAJOR >= 12;

/* Whether x86 ignores -mvzeroupper under -fno-expensive-optimizations.  */
constexpr bool vzeroupper_needs_expensive_optimizations
    = BUILDING_GCC_MAJOR < 14;

/* Exempt the indirect CALL from -fspeculatively-call-stored-functions.  */
inline void
disable_stored_function_speculation (cgraph_edge *call ATTRIBUTE_UNUSED)
{
#if BUILDING_GCC_MAJOR >= 16
  if (auto *info
      = dyn_cast<cgraph_simple_indirect_info *> (call->indirect_info))
    info->fnptr_loaded_from_record = false;
#endif
}

/* Whether the body of CALLEE must stay in a unit other than that of CALLER,
   because it refers to a symbol that a top-level asm defines.  */
inline bool
bound_to_other_unit_p (cgraph_node *callee ATTRIBUTE_UNUSED,
                       cgraph_node *caller ATTRIBUTE_UNUSED)
{
#if BUILDING_GCC_MAJOR >= 16
  return callee->must_remain_in_tu_body
         && callee->lto_file_data != caller->lto_file_data;
#else
  return false;
#endif
}

/* Whether A and B select the same algorithms for complex arithmetic.  */
inline bool
same_complex_method_p (const cl_optimization *a, const cl_optimization *b)
{
#if BUILDING_GCC_MAJOR >= 16
  return a->x_flag_complex_method == b->x_flag_complex_method;
#else
  return a->x_flag_cx_limited_range == b->x_flag_cx_limited_range;
#endif
}

/* Return how many targets of a virtual call GCC may speculate on.  */
inline int
get_max_speculative_targets ()
{
#if BUILDING_GCC_MAJOR >= 16
  return param_max_devirt_targets;
#else
  return 1;
#endif
}

/* Turn on the loop vectorizer for the current function, if this GCC's -O2
   does not.  */
inline void
enable_loop_vectorizer ()
{
#if BUILDING_GCC_MAJOR == 11
  /* Only the command line, which an LTO link lacks, shows whether the user has
     given -fno-tree-vectorize.  */
  bool set_by_user = in_lto_p || global_options_set.x_flag_tree_loop_vectorize;

  for (unsigned i = 0; i < save_decoded_options_count; i++)
    set_by_user |= save_decoded_options[i].opt_index == OPT_ftree_vectorize;
  if (!set_by_user)
    flag_tree_loop_vectorize = 1;
#endif
}

/* Return the greater of A and B, or the one that is initialized.  */
inline profile_count
get_max_count (profile_count a, profile_count b)
{
#if BUILDING_GCC_MAJOR >= 16
  return profile_count::max_prefer_initialized (a, b);
#else
  return a.max (b);
#endif
}

/* Append STMT to CODE, rewritten if necessary so that overflow is defined.  */
inline void
add_stmt_with_defined_overflow (gimple_seq *code, gimple *stmt)
{
#if BUILDING_GCC_MAJOR >= 16
  if (gimple_needing_rewrite_undefined (stmt))
    return gimple_seq_add_seq (code, rewrite_to_defined_unconditional (stmt));
#else
  if (is_gimple_assign (stmt))
    {
      tree type = TREE_TYPE (gimple_assign_lhs (stmt));

      if ((INTEGRAL_TYPE_P (type) || POINTER_TYPE_P (type))
          && TYPE_OVERFLOW_UNDEFINED (type)
          && arith_code_with_undefined_signed_overflow (
              gimple_assign_rhs_code (stmt)))
        return gimple_seq_add_seq (code, rewrite_to_defined_overflow (stmt));
    }
#endif
  gimple_seq_add_stmt (code, stmt);
}

/* Return COND's comparison in the form that the first operand of a COND_EXPR
   must have.  Append any statement that it needs to CODE.  */
inline tree
build_cond_expr_condition (const gcond *cond,
                           gimple_seq *code ATTRIBUTE_UNUSED)
{
  tree left = gimple_cond_lhs (cond), right = gimple_cond_rhs (cond);

#if BUILDING_GCC_MAJOR >= 13
  return gimple_build (code, gimple_location (cond), gimple_cond_code (cond),
                       boolean_type_node, left, right);
#else
  return build2 (gimple_cond_code (cond), boolean_type_node, left, right);
#endif
}

#endif
