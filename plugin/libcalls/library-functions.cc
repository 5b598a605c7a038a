/* What the plugin may assume about the target's C library.  */

#include "plugin/libcalls/library-functions.h"

#include "plugin/gcc/functions.h"

const char *
get_symbol_name (tree decl)
{
  return targetm.strip_name_encoding (
      IDENTIFIER_POINTER (DECL_ASSEMBLER_NAME (decl)));
}

sp_library_function
lookup_library_symbol (tree fndecl)
{
  return sp_lookup_library_function (get_symbol_name (fndecl));
}

/* If STMT is a valid call of getc, fgetc or fread, which are not built in,
   return that function.  */
static sp_library_function
get_input_function (const gimple *stmt)
{
  tree callee = is_gimple_call (stmt) ? gimple_call_fndecl (stmt) : NULL_TREE;

  if (!callee || !DECL_IN_SYSTEM_HEADER (callee)
      || !prototype_p (TREE_TYPE (callee))
      || !gimple_builtin_call_types_compatible_p (stmt, callee))
    return SP_LIBRARY_OTHER;

  sp_library_function function = lookup_library_symbol (callee);
  return sp_stream_input_p (function)
                 && gimple_call_num_args (stmt)
                        == (function == SP_LIBRARY_FREAD ? 4 : 1)
             ? function
             : SP_LIBRARY_OTHER;
}

sp_library_function
get_library_function (const gimple *stmt)
{
  if (!gimple_call_builtin_p (stmt, BUILT_IN_NORMAL))
    return get_input_function (stmt);
  return sp_lookup_library_function (
      IDENTIFIER_POINTER (DECL_NAME (gimple_call_fndecl (stmt))));
}

bool
fortified_call_p (const gcall *call)
{
  return strstr (IDENTIFIER_POINTER (DECL_NAME (gimple_call_fndecl (call))),
                 "_chk");
}

symtab_node *
find_symbol (const char *name)
{
  return symtab_node::get_for_asmname (get_identifier (name));
}

void
set_symbol_binding (tree decl, symbol_binding binding)
{
  if (binding == symbol_binding::weak)
    {
      DECL_WEAK (decl) = 1;
      add_attribute (decl, "weak");
    }
}

tree
get_library_variable (const char *name, tree type, symbol_binding binding)
{
  symtab_node *node = find_symbol (name);

  if (node && VAR_P (node->decl)
      && POINTER_TYPE_P (TREE_TYPE (node->decl)) == POINTER_TYPE_P (type))
    return node->decl;

  tree decl
      = build_decl (BUILTINS_LOCATION, VAR_DECL, get_identifier (name), type);
  TREE_PUBLIC (decl) = DECL_EXTERNAL (decl) = DECL_ARTIFICIAL (decl) = 1;
  SET_DECL_ASSEMBLER_NAME (decl, DECL_NAME (decl));
  set_symbol_binding (decl, binding);
  varpool_node::get_create (decl);
  return decl;
}

tree
get_stdout_declaration ()
{
  return get_library_variable ("stdout", ptr_type_node,
                               symbol_binding::global);
}

bool
unit_defines_p (const char *name)
{
  /* The wrappers of _FORTIFY_SOURCE are external definitions.  */
  for (symtab_node *node = find_symbol (name); node;
       node = node->next_sharing_asm_name)
    if (node->in_other_partition
        || (node->definition && !DECL_EXTERNAL (node->decl)))
      return true;
  return false;
}

bool
builtin_disabled_p (const char *name)
{
  bool all_disabled = false;

  for (unsigned i = 0; i < save_decoded_options_count; i++)
    {
      const cl_decoded_option &option = save_decoded_options[i];

      if (option.opt_index == OPT_fbuiltin || option.opt_index == OPT_fhosted)
        all_disabled = !option.value;
      else if (option.opt_index == OPT_ffreestanding)
        all_disabled = option.value;
      else if (option.opt_index == OPT_fbuiltin_
               && strcmp (option.arg, name) == 0)
        return true;
    }
  return all_disabled;
}

bool
glibc_declares_p (const char *identifier ATTRIBUTE_UNUSED)
{
#ifdef OPTION_GLIBC
  return OPTION_GLIBC && maybe_get_identifier (identifier);
#else
  return false;
#endif
}

/* On x86-64, every implementation in glibc does, and so does musl.  Those for
   32-bit x86 return -1 or 1, and those for AArch64 a multiple.  */
bool
strcmp_returns_difference_p ()
{
#if defined TARGET_SSE2 && defined OPTION_GLIBC
  return TARGET_64BIT;
#else
  return false;
#endif
}
