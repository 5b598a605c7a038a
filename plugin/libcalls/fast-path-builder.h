/* Construction of a guarded fast path in front of a library call, which stays
   as the fallback.  */

#ifndef SP_PLUGIN_LIBCALLS_FAST_PATH_BUILDER_H
#define SP_PLUGIN_LIBCALLS_FAST_PATH_BUILDER_H

#include "plugin/gcc/compat.h"

/* The builder appends to a current block, which at first follows the
   statements before the call.  The caller must end every block, and go
   to the call on some path.  After the
   last fast path of a function it must call finish_fast_paths.  */
class fast_path_builder
{
public:
  explicit fast_path_builder (gcall *call);

  tree
  get_argument (unsigned index) const
  {
    return unshare_expr (gimple_call_arg (call, index));
  }

  /* These append statements, and return their value.  */

  template <typename... Operands>
  tree
  build (tree_code code, tree type, Operands... operands)
  {
    return gimple_build (&stmts, gimple_location (call), code, type,
                         operands...);
  }

  tree convert (tree type, tree value);
  tree add_offset (tree pointer, tree offset);
  tree load (tree type, tree pointer, tree offset);
  void store (tree pointer, tree offset, tree value);
  tree assign (tree expression);

  /* Append a call of the built-in FUNCTION.  It has a result of RESULT_TYPE,
     unless that is null.  */
  gcall *add_call (built_in_function function, tree result_type,
                   std::initializer_list<tree> arguments);

  /* Return a new block that is to be entered by branch_if, and then filled
     after resume.  */
  basic_block create_block () const;
  void resume (basic_block bb);

  /* Go to DEST if LHS CODE RHS, which has PROBABILITY.  Otherwise continue in
     a new current block.  */
  void branch_if (tree_code code, tree lhs, tree rhs, double probability,
                  basic_block dest);

  /* Likewise go to the call, on a condition that is expected to be false.  */
  void fall_back_if (tree_code code, tree lhs, tree rhs);

  /* End the current block by going to the call.  */
  void fall_back ();

  /* End it by bypassing the call, whose result is then RESULT.  */
  void finish (tree result);

  /* Likewise, but also bypass the branch that directly follows the call, and
     go to the destination of its edge TAKEN.  That must be the same edge for
     all exits.  */
  void finish_on_edge (tree result, edge taken);

  /* A do-while loop of one block.  begin_loop starts it, and each
     add_variable returns a value that is INITIAL in the first iteration.
     end_loop gives the variables their NEXT values, in order, and iterates
     while LHS differs from RHS.  */
  void begin_loop ();
  tree add_variable (tree initial);
  void end_loop (std::initializer_list<tree> next, tree lhs, tree rhs);

  gcall *const call;
  basic_block call_block;

private:
  void flush_stmts ();
  void jump_to (basic_block dest);
  void define_result (tree result);

  basic_block current, join_block, threaded_block = nullptr;
  gimple_seq stmts = nullptr; /* Not yet added to CURRENT.  */
  auto_vec<gphi *> loop_variables;
};

/* Return the object of TYPE at ADDRESS, which may be unaligned and may alias
   anything.  */
tree build_unaligned_reference (tree type, tree address);

/* Whether CALL can be the fallback of a fast path.  */
bool can_add_fast_path_p (gcall *call);

/* Update the SSA form of the current function.  After begin_loop or
   finish_on_edge, its loops need a fixup too.  */
void finish_fast_paths ();

#endif
