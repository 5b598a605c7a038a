/* Construction of selects that GCC expands to conditional moves.  */

#ifndef SP_PLUGIN_IFCVT_CONDITIONAL_MOVES_H
#define SP_PLUGIN_IFCVT_CONDITIONAL_MOVES_H

#include "plugin/gcc/compat.h"

/* Whether TYPE is an integer or pointer type for which the target has a
   conditional move.  */
bool selectable_integer_type_p (tree type);

/* Whether TYPE is a floating-point type that fits in a word and has no excess
   precision, so that its values can be selected as integers.  */
bool selectable_float_type_p (tree type);

/* Append to SEQ the evaluation of COND, and return it as 0 or 1 of TYPE.  */
tree build_condition_value (const gcond *cond, tree type, gimple_seq *seq);

/* If COND compares floating-point values, append that comparison to SEQ and
   make COND test its integer result.  GCC expands most selects on a
   floating-point condition with a jump.  */
void lower_float_condition (gcond *cond, gimple_seq *seq);

/* Append to SEQ a select of TYPE, which is TRUE_VALUE if COND holds and
   FALSE_VALUE otherwise, and return its result.  */
tree build_select (const gcond *cond, tree type, tree true_value,
                   tree false_value, gimple_seq *seq);

#endif
