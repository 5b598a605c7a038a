/* Computation of function identities.  Units in different directories or
   programs can have the same file name, so a unit also has a key, which is
   derived from its public definitions.  */

#include "plugin/export/identity.h"

#include "plugin/gcc/functions.h"
#include "plugin/unit-info.h"

extern "C"
{
#include "ir/identity.h"
#include "support/hash.h"
#include "support/memory.h"
}

const char *
get_profile_name (tree fndecl)
{
  const char *name = IDENTIFIER_POINTER (DECL_ASSEMBLER_NAME (fndecl));
  return name + (name[0] == '*');
}

/* Return true if other translation units may have a definition of FNDECL
   too.  */
static bool
defined_in_many_units_p (tree fndecl)
{
  return DECL_COMDAT (fndecl) || DECL_EXTERNAL (fndecl);
}

char *
get_profile_unit (tree fndecl)
{
  return defined_in_many_units_p (fndecl)
             ? sp_copy_string ("")
             : sp_make_portable_path (main_input_filename, getpwd ());
}

/* Return a hash of the callees and integer constants in NODE's body.  */
static uint64_t
hash_function_body (cgraph_node *node)
{
  uint64_t hash = 0;
  basic_block bb;

  FOR_EACH_BB_FN (bb, DECL_STRUCT_FUNCTION (node->decl))
    for (gimple_stmt_iterator gsi = gsi_start_nondebug_bb (bb);
         !gsi_end_p (gsi); gsi_next_nondebug (&gsi))
      {
        gimple *stmt = gsi_stmt (gsi);
        tree callee
            = is_gimple_call (stmt) ? gimple_call_fndecl (stmt) : NULL_TREE;

        if (callee && TREE_PUBLIC (callee) && DECL_NAME (callee))
          hash
              = sp_hash_string (hash, IDENTIFIER_POINTER (DECL_NAME (callee)));
        for (unsigned i = 0; i < gimple_num_ops (stmt); i++)
          if (tree operand = gimple_op (stmt, i);
              operand && TREE_CODE (operand) == INTEGER_CST)
            hash = sp_hash_combine (hash, TREE_INT_CST_LOW (operand));
      }
  return hash;
}

/* Return the sp_make_unit_key of this unit, from its public definitions that
   are not COMDAT.  Every program has a `main', so use a hash of its body
   instead of its name.  */
static uint64_t
compute_unit_key ()
{
  const char *first_symbol = nullptr;
  uint64_t main_hash = 0;
  symtab_node *node;

  FOR_EACH_DEFINED_SYMBOL (node)
  if (TREE_PUBLIC (node->decl) && !DECL_EXTERNAL (node->decl)
      && !DECL_COMDAT (node->decl) && !DECL_ARTIFICIAL (node->decl))
    {
      const char *name = get_profile_name (node->decl);
      cgraph_node *function = dyn_cast<cgraph_node *> (node);

      if (function && strcmp (name, "main") == 0 && has_ssa_body_p (function))
        main_hash = hash_function_body (function);
      else if (!first_symbol || strcmp (name, first_symbol) < 0)
        first_symbol = name;
    }
  return sp_make_unit_key (first_symbol ? first_symbol : "", main_hash);
}

/* The key is computed on the first call, which precedes any change that the
   plugin makes to the unit.  */
uint64_t
get_profile_unit_key (tree fndecl)
{
  if (!current_unit->unit_key_known)
    {
      current_unit->unit_key = in_lto_p ? 0 : compute_unit_key ();
      current_unit->unit_key_known = true;
    }
  return defined_in_many_units_p (fndecl) ? 0 : current_unit->unit_key;
}
