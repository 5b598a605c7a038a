/* Construction of the plugin's asm statements, and a lexical analysis of the
   user's templates for definitions of symbols.  */

#include "plugin/gcc/asm-statements.h"

void
add_asm_operand (vec<tree, va_gc> *&operands, const char *constraint,
                 tree value)
{
  tree text = build_string (strlen (constraint) + 1, constraint);

  vec_safe_push (operands,
                 build_tree_list (build_tree_list (NULL_TREE, text), value));
}

gasm *
build_asm (const char *text, vec<tree, va_gc> *inputs,
           vec<tree, va_gc> *outputs)
{
  gasm *assembly
      = gimple_build_asm_vec (text, inputs, outputs, nullptr, nullptr);

  for (unsigned i = 0; i < gimple_asm_noutputs (assembly); i++)
    SSA_NAME_DEF_STMT (TREE_VALUE (gimple_asm_output_op (assembly, i)))
        = assembly;
  gimple_asm_set_inline (assembly, true);
  return assembly;
}

gasm *
build_opaque_copy (tree copy, tree value)
{
  vec<tree, va_gc> *inputs = nullptr, *outputs = nullptr;

  add_asm_operand (inputs, "0", value);
  add_asm_operand (outputs, "=r", copy);
  return build_asm ("", inputs, outputs);
}

static bool
contains_any_p (const char *text,
                std::initializer_list<const char *> substrings)
{
  for (const char *substring : substrings)
    if (strstr (text, substring))
      return true;
  return false;
}

/* Whether COLON, in the asm template TEXT, ends a label that can be defined
   once only.  A numeric label can be repeated, and %= makes a name unique.  */
static bool
ends_named_label_p (const char *text, const char *colon)
{
  const char *end = colon;

  while (end > text && ISBLANK (end[-1]))
    end--;

  const char *start = end;
  while (start > text && !strchr (" \t\n;:,([*#/|{", start[-1]))
    start--;

  size_t length = end - start;
  const char *name = start + strspn (start, "%");
  bool is_segment
      = end - name == 2 && strchr ("cdefgs", name[0]) && name[1] == 's';
  return length > 0 && !ISDIGIT (*start) && !is_segment
         && !memmem (start, length, "%=", 2);
}

/* Whether the unit has assembler macros, which can hide a label.  */
static bool
has_assembler_macros_p ()
{
  for (asm_node *node = symtab->first_asm_symbol (); node;
       node = (asm_node *)node->next)
    if (TREE_CODE (node->asm_str) == STRING_CST
        && contains_any_p (TREE_STRING_POINTER (node->asm_str),
                           { ".macro", ".include" }))
      return true;
  return false;
}

bool
defines_symbol_p (const gimple *stmt)
{
  const gasm *assembly = dyn_cast<const gasm *> (stmt);
  const char *text = assembly ? gimple_asm_string (assembly) : "";

  if (!*text)
    return false;
  if (contains_any_p (text, { ".equiv", ".eqv", ".comm ", ".comm\t", ".lcomm",
                              ".include", "==" })
      || (strstr (text, ".macro") && !strstr (text, ".purgem"))
      || has_assembler_macros_p ())
    return true;

  /* Text under .ifndef, as in a SystemTap probe, is assembled once.  */
  const char *guard = strstr (text, ".ifndef");
  const char *guard_end = guard ? strstr (guard, ".endif") : nullptr;
  for (const char *colon = strchr (text, ':'); colon;
       colon = strchr (colon + 1, ':'))
    if (ends_named_label_p (text, colon)
        && !(guard_end && guard < colon && colon < guard_end))
      return true;
  return false;
}

bool
may_define_label_p (const gimple *stmt)
{
  const gasm *assembly = dyn_cast<const gasm *> (stmt);

  return assembly
         && (contains_any_p (gimple_asm_string (assembly),
                             { ":", ".glob", ".weak", ".symver", ".macro" })
             || defines_symbol_p (assembly));
}

bool
assumes_text_section_p (const gasm *stmt)
{
  const char *text = gimple_asm_string (stmt);

  return strstr (text, ".text")
         && !contains_any_p (text, { ".previous", ".popsection" });
}

static bool
frame_pointer_name_p (const char *name)
{
  return decode_reg_name (name) == HARD_FRAME_POINTER_REGNUM;
}

bool
uses_frame_pointer_p (const gasm *stmt)
{
  for (unsigned i = 0; i < gimple_num_ops (stmt); i++)
    {
      tree value = TREE_VALUE (gimple_op (stmt, i));

      /* Only a clobber has no constraint or name.  */
      if (TREE_CODE (value) == STRING_CST
                  && !TREE_PURPOSE (gimple_op (stmt, i))
              ? frame_pointer_name_p (TREE_STRING_POINTER (value))
              : VAR_P (value) && DECL_HARD_REGISTER (value)
                    && frame_pointer_name_p (targetm.strip_name_encoding (
                        IDENTIFIER_POINTER (DECL_ASSEMBLER_NAME (value)))))
        return true;
    }
  return false;
}
