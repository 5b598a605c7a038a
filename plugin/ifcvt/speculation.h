/* Speculative execution: running a statement on paths where the source program
   does not.  */

#ifndef SP_PLUGIN_IFCVT_SPECULATION_H
#define SP_PLUGIN_IFCVT_SPECULATION_H

#include "plugin/gcc/compat.h"

/* Whether STMT may raise a floating-point exception for the operands that it
   would get without its guard.  */
bool may_raise_fp_exception_p (gimple *stmt);

/* Whether such a STMT has variable operands, raises no exception if they are
   zero, and selects can provide those zeros.  */
bool can_mask_operands_p (gimple *stmt);

/* Whether STMT yields a floating-point zero if its variable operands are zero,
   and its constant ones finite.  */
bool preserves_float_zero_p (const gimple *stmt);

/* Whether STMT is a floating-point addition or subtraction with one use, that
   may stand for a copy of its first operand if the second is the identity
   element.  */
bool can_mask_addend_p (gimple *stmt);

/* Whether a statement of BB defines or uses a product that GCC may contract
   into a fused multiply-add.  GCC does that one basic block at a time, so
   merging BB with another could change how results are rounded.  */
bool has_contractible_product_p (basic_block bb);

/* Whether the assignment STMT, which cannot trap, is cheap and can be given a
   defined result for any operands.  */
bool speculable_assignment_p (gimple *stmt);

/* Append STMT, which is in no sequence, to SEQ, in a form that is defined for
   any operands and carries no range information from its guard.  */
void add_speculated_stmt (gimple_seq *seq, gimple *stmt);

/* Append the computation of the GENERIC expression EXPR to SEQ in that form,
   and return its value.  */
tree add_speculated_expr (gimple_seq *seq, tree expr);

#endif
