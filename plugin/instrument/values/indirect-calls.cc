/* Indirect call target profiling.  Each indirect call counts its most frequent
   target addresses in a few slots, and each function that may be a target
   stores its own address on entry.  instrument/call-targets.c joins the two.
 */

#include "plugin/instrument/values/indirect-calls.h"

#include "plugin/instrument/inline-limits.h"
#include "plugin/instrument/probes.h"
#include "plugin/instrument/runtime-interface.h"
#include "plugin/instrument/threads/lookups.h"
#include "plugin/instrument/unit-data.h"
#include "plugin/ipa/promotion/indirect-call-promotion.h"

extern "C"
{
#include "instrument/probe-placement.h"
#include "instrument/runtime/runtime.h"
#include "instrument/runtime/symbols.h"
#include "support/memory.h"
}

/* Append to STMTS the conversion of the function pointer ADDRESS to the type
   of a counter, and return the result.  */
static tree
convert_address (gimple_seq *stmts, tree address)
{
  tree value = make_ssa_name (long_long_unsigned_type_node);

  gimple_seq_add_stmt (
      stmts, gimple_build_assign (value, NOP_EXPR, unshare_expr (address)));
  return value;
}

/* Count the targets of the indirect CALL in the slots at counter OFFSET.  The
   first slot almost always holds the target, so that case is inline, and the
   runtime handles the rest.  */
static void
insert_call_probe (gcall *call, size_t offset)
{
  gimple_seq fast_path = nullptr, slow_path = nullptr;
  tree count_call_target = get_runtime_function (
      SP_SYMBOL_COUNT_CALL_TARGET,
      build_function_type_list (void_type_node, ptr_type_node,
                                long_long_unsigned_type_node,
                                integer_type_node, NULL_TREE));
  tree target = convert_address (&fast_path, get_called_pointer (call));
  tree is_miss = append_counter_asm (
      &fast_path, "cmp",
      locate_counter (&fast_path, build_counter_address (offset)), target,
      "=@ccne");
  tree slots
      = build_thread_address (&slow_path, build_counter_address (offset));

  gimple_seq_add_stmt (
      &slow_path, gimple_build_call (count_call_target, 3, slots, target,
                                     build_int_cst (integer_type_node,
                                                    atomic_counters_p ())));

  edge join_edge = insert_unlikely_block (gsi_for_stmt (call), fast_path,
                                          is_miss, slow_path);
  edge hit_edge = find_edge (single_pred (join_edge->src), join_edge->dest);
  gsi_insert_seq_on_edge (
      hit_edge,
      build_counter_increment (build_counter_address (
          offset + offsetof (sp_target_slot, count) / sizeof (int64_t))));
}

/* Make the current function store the address of SYMBOL, on entry, in the slot
   at counter OFFSET.  */
static void
insert_entry_probe (cgraph_node *symbol, size_t offset)
{
  gimple_seq stmts = nullptr;
  tree address = convert_address (&stmts, build_fold_addr_expr (symbol->decl));

  append_counter_asm (&stmts, "mov",
                      locate_counter (&stmts, build_counter_address (offset)),
                      address);
  gsi_insert_seq_on_edge (single_succ_edge (ENTRY_BLOCK_PTR_FOR_FN (cfun)),
                          stmts);
}

/* Return true if any unit may take the address of NODE.  Another unit that
   takes the address of a COMDAT function has its own copy.  This is a callback
   of call_for_symbol_and_aliases.  */
static bool
address_may_be_taken_p (cgraph_node *node, void *)
{
  return node->address_taken || DECL_VIRTUAL_P (node->decl)
         || (TREE_PUBLIC (node->decl) && !DECL_COMDAT (node->decl));
}

/* Append NODE to the vector SYMBOLS if it may be the target of an indirect
   call.  This is a callback of call_for_symbol_thunks_and_aliases.  */
static bool
collect_entry_symbol (cgraph_node *node, void *symbols)
{
  if (!node->alias && !DECL_EXTERNAL (node->decl)
      && !DECL_STATIC_CHAIN (node->decl)
      && node->call_for_symbol_and_aliases (address_may_be_taken_p, nullptr,
                                            true))
    ((vec<cgraph_node *> *)symbols)->safe_push (node);
  return false;
}

void
add_indirect_call_probes (const exported_function &function, sp_probes &probes)
{
  auto_vec<cgraph_node *> symbols;

  sp_place_indirect_call_probes (&probes, &function.graph);
  for (int i = 0; i < probes.n_indirect_calls; i++)
    if (gcall *call
        = as_a<gcall *> (function.stmts[probes.indirect_calls[i].stmt]);
        !may_need_direct_call_p (call))
      insert_call_probe (call, sp_get_indirect_call_offset (&probes, i));

  cgraph_node::get (current_function_decl)
      ->call_for_symbol_thunks_and_aliases (collect_entry_symbol, &symbols,
                                            true);
  for (cgraph_node *symbol : symbols)
    {
      insert_entry_probe (symbol, sp_get_entry_symbol_offset (
                                      &probes, probes.n_entry_symbols));
      *SP_APPEND (probes.entry_symbols, probes.n_entry_symbols)
          = sp_copy_string (get_profile_name (symbol->decl));
    }
}
