/* Whether a call is in tail position, before GCC's own passes decide that.  */

#ifndef SP_PLUGIN_GIMPLE_RETURN_PATH_H
#define SP_PLUGIN_GIMPLE_RETURN_PATH_H

#include "plugin/gcc/compat.h"

/* A path with more edges is a cycle, or too expensive to duplicate.  */
const unsigned max_return_path_length = 100;

/* Whether an asm statement can be hoisted above a call.  */
using asm_predicate = bool (*) (gasm *);

/* The code that runs from a call to the return.  */
class return_path
{
public:
  /* HOISTABLE_P may be null.  */
  return_path (gcall *call, asm_predicate hoistable_p)
      : call (call), hoistable_p (hoistable_p)
  {
  }

  /* Trace the path.  Return true if nothing but hoistable asm statements keeps
     the call from being a tail call.  */
  bool trace_to_return ();

protected:
  tree resolve_phis (tree value) const;

  gcall *call;
  auto_vec<edge> edges;
  auto_vec<gasm *> hoistable_asms;

  /* For `musttail': the assignments of constants that select the exit of a
     cleanup.  Once their branch is folded, GCC would reject them after the
     call.  */
  auto_vec<gimple *> cleanup_selectors;

  /* The statements after the call that have not been hoisted.  */
  hash_set<gimple *> pending;

private:
  tree resolve_copies (tree value) const;
  bool uses_result_p (gimple *stmt);
  bool accept_stmt (gimple *stmt);
  edge find_next_edge (basic_block bb) const;

  asm_predicate hoistable_p;

  /* The SSA names that have no value before the call.  */
  hash_set<tree> unavailable;
};

/* Return true if STMT generates no code.  */
bool empty_stmt_p (gimple *stmt);

/* Return true if STMT is a sanitizer's epilogue, which may follow a `musttail'
   call.  */
bool sanitizer_epilogue_p (gimple *stmt);

/* Return true if STMT is a condition that has been folded to a constant.  */
bool constant_condition_p (const gimple *stmt);

/* Return true if CALL is in tail position, ignoring the asm statements that
   satisfy HOISTABLE_P.  */
bool may_be_sibling_call_p (cgraph_edge *call,
                            asm_predicate hoistable_p = nullptr);

#endif
