/* Preservation of the symbols that the baseline exports.  GCC discards a
   COMDAT function once all its calls are inlined, and a COMDAT variable once
   nothing refers to it, so different inlining would change the symbols of a
   library.  Such symbols get forced_by_abi, as explicit instantiations do.  An
   LTO link ignores that flag unless it can export the symbol.  */

#include "plugin/ipa/exports.h"

#include "plugin/export/identity.h"
#include "plugin/ipa/baseline.h"

/* Whether SYMBOL is a public definition that GCC discards if it is unused.  */
static bool
discardable_export_p (symtab_node *symbol)
{
  return !flag_whole_program && symbol->definition
         && symbol->externally_visible && DECL_COMDAT (symbol->decl)
         && !DECL_EXTERNAL (symbol->decl) && !symbol->forced_by_abi
         && !symbol->force_output;
}

static bool
has_discardable_exports_p ()
{
  symtab_node *symbol;

  FOR_EACH_DEFINED_SYMBOL (symbol)
  {
    if (discardable_export_p (symbol))
      return true;
  }
  return false;
}

/* Whether the system libraries define the external DECL.  A vtable or a
   typeinfo object has no useful location, so it is recognized by name.  */
static bool
system_symbol_p (tree decl)
{
  if (!DECL_ARTIFICIAL (decl))
    return DECL_IN_SYSTEM_HEADER (decl)
           || DECL_SOURCE_LOCATION (decl) <= BUILTINS_LOCATION;
  for (const char *prefix :
       { "__cxa_", "_ZTVN10__cxxabiv1", "_ZTISt", "_ZTINSt" })
    if (startswith (get_profile_name (decl), prefix))
      return true;
  return false;
}

/* Whether the initializer of VARIABLE refers, directly or through other
   variables, to a symbol that may be undefined.  The baseline can still
   discard a variable after its inliner has run, and the link may depend on
   that.  */
static bool
may_reference_undefined_p (symtab_node *variable)
{
  auto_vec<symtab_node *> worklist;
  hash_set<symtab_node *> visited;
  ipa_ref *reference;

  worklist.safe_push (variable);
  while (!worklist.is_empty ())
    {
      symtab_node *referring = worklist.pop ();

      for (int i = 0; referring->iterate_reference (i, reference); i++)
        {
          symtab_node *symbol = reference->referred;

          if (!symbol->definition || DECL_EXTERNAL (symbol->decl))
            {
              if (!system_symbol_p (symbol->decl))
                return true;
            }
          else if (VAR_P (symbol->decl) && !visited.add (symbol))
            worklist.safe_push (symbol);
        }
    }
  return false;
}

/* Whether an LTO link would export SYMBOL.  It localizes the other COMDAT
   symbols, because a program cannot distinguish their copies.  */
static bool
exported_by_link_p (symtab_node *symbol)
{
  ipa_ref *reference;

  if (VAR_P (symbol->decl) && !TREE_READONLY (symbol->decl))
    return true;
  for (int i = 0; symbol->iterate_referring (i, reference); i++)
    if (reference->address_matters_p ())
      return true;
  return false;
}

/* Whether REFERENCE is the address of its variable in a call, whose callee is
   a clone without the corresponding parameters.  */
static bool
removed_argument_p (ipa_ref *reference)
{
  gcall *call = safe_dyn_cast<gcall *> (reference->stmt);
  cgraph_edge *edge
      = call && reference->use == IPA_REF_ADDR
            ? dyn_cast<cgraph_node *> (reference->referring)->get_edge (call)
            : nullptr;
  clone_info *clone
      = edge && edge->callee ? clone_info::get (edge->callee) : nullptr;
  auto_vec<bool> is_kept;

  if (!clone || !clone->param_adjustments
      || gimple_call_fndecl (call) == edge->callee->decl)
    return false;
  clone->param_adjustments->get_surviving_params (&is_kept);
  for (unsigned i = 0;
       i < is_kept.length () && i < gimple_call_num_args (call); i++)
    {
      tree argument = gimple_call_arg (call, i);

      if (is_kept[i] && TREE_CODE (argument) == ADDR_EXPR
          && get_base_address (TREE_OPERAND (argument, 0))
                 == reference->referred->decl)
        return false;
    }
  return true;
}

bool
only_in_removed_arguments_p (symtab_node *symbol)
{
  ipa_ref *reference;

  if (!VAR_P (symbol->decl) || !TREE_READONLY (symbol->decl)
      || !symbol->referred_to_p ())
    return false;
  for (int i = 0; symbol->iterate_referring (i, reference); i++)
    if (!removed_argument_p (reference))
      return false;
  return true;
}

static bool
baseline_may_define_p (symtab_node *symbol)
{
  if (baseline_known_p ())
    return get_baseline_symbol_flags (symbol) & BASELINE_DEFINED;
  return !flag_generate_lto || exported_by_link_p (symbol);
}

void
keep_exported_symbols ()
{
  symtab_node *symbol;

  FOR_EACH_DEFINED_SYMBOL (symbol)
  {
    if (discardable_export_p (symbol) && baseline_may_define_p (symbol)
        && !(VAR_P (symbol->decl) && may_reference_undefined_p (symbol)))
      symbol->forced_by_abi = true;
  }
}

unsigned
preserve_baseline_exports ()
{
  if (!has_discardable_exports_p ())
    return 0;
  if (!flag_generate_lto)
    compute_baseline (BEFORE_EARLY_PASSES);
  if (baseline_known_p ())
    keep_exported_symbols ();
  return 0;
}
