/* Construction and analysis of asm statements.  */

#ifndef SP_PLUGIN_GCC_ASM_STATEMENTS_H
#define SP_PLUGIN_GCC_ASM_STATEMENTS_H

#include "plugin/gcc/compat.h"

/* Append VALUE, with CONSTRAINT, to the OPERANDS of an asm.  */
void add_asm_operand (vec<tree, va_gc> *&operands, const char *constraint,
                      tree value);

/* Return an asm with the template TEXT.  It is marked `inline', so that the
   inliner counts it as one instruction.  */
gasm *build_asm (const char *text, vec<tree, va_gc> *inputs,
                 vec<tree, va_gc> *outputs);

/* Return an empty asm that sets COPY to VALUE, as an optimization barrier.  */
gasm *build_opaque_copy (tree copy, tree value);

/* Whether STMT is an asm that may define a label or another symbol.  This is a
   conservative superset of defines_symbol_p.  GCC itself duplicates any
   asm.  */
bool may_define_label_p (const gimple *stmt);

/* Whether STMT is an asm that the assembler would reject a second copy of.  */
bool defines_symbol_p (const gimple *stmt);

/* Whether STMT is an asm that continues in .text, and so works only in a
   function of that section.  */
bool assumes_text_section_p (const gasm *stmt);

/* Whether STMT clobbers the frame pointer's register, or has it as an
   operand.  */
bool uses_frame_pointer_p (const gasm *stmt);

#endif
