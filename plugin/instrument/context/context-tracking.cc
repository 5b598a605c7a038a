/* Instrumentation for calling contexts; instrument/runtime/contexts.h
   describes the encoding and the data structures.

   On entry, a function finds its thread's call state and checks the site cache
   that this points to.  On a hit the cache yields its counters and its own
   site caches; on a miss the runtime does.  Before each call, the function
   stores the address of that site's cache in the call state.  The store does
   not depend on the previous contents, so exceptions and longjmp need no
   special handling.

   Nothing is stored in the stack frame, because that would make GCC add a
   stack protector, and an ifunc resolver may run before the canary exists.  */

#include "plugin/instrument/context/context-tracking.h"

#include "plugin/gcc/asm-statements.h"
#include "plugin/instrument/context/call-sites.h"
#include "plugin/instrument/probes.h"
#include "plugin/instrument/runtime-interface.h"
#include "plugin/instrument/slow-paths.h"
#include "plugin/instrument/threads/lookups.h"

extern "C"
{
#include "instrument/runtime/contexts.h"
#include "instrument/runtime/symbols.h"
#include "ir/cfg.h"
#include "support/memory.h"
}

static_assert (offsetof (sp_call_state, callee_id) == 8
                   && offsetof (sp_call_state, may_be_uninstrumented) == 12
                   && offsetof (sp_call_state, sibling_site_cache) == 16
                   && offsetof (sp_call_state, saved_site_cache) == 24,
               "the asm templates in this file contain these offsets");

/* The callee ID with which build_state_store leaves that member unchanged.  */
static const int64_t keep_callee_id = -1;

/* The SSA names that describe the context of the running function.  */
struct context_values
{
  tree state;            /* The address of the thread's sp_call_state.  */
  tree saved_site_cache; /* The site cache to restore in that on return.  */
  tree site_caches;      /* The function's own, in this context.  */
  tree counters;
};

/* Return an asm that stores, in the sp_call_state at STATE, the address of
   element SITE of SITE_CACHES, and CALLEE_ID.  Like a probe, it declares no
   memory access.  */
static gasm *
build_state_store (tree state, tree site_caches, int site, int64_t callee_id)
{
  vec<tree, va_gc> *inputs = nullptr, *outputs = nullptr;
  int state_operand = site > 0 ? 1 : 0;

  if (site > 0)
    add_asm_operand (outputs, "=&r", copy_ssa_name (site_caches));
  add_asm_operand (inputs, "r", state);
  add_asm_operand (inputs, "r", site_caches);

  char *cache_store = site > 0
                          ? sp_format ("leaq %zu(%%2), %%0; movq %%0, (%%1)",
                                       site * sizeof (sp_site_cache))
                          : sp_copy_string ("movq %1, (%0)");
  char *text
      = callee_id == keep_callee_id
            ? sp_format (SP_ATT ("%s"), cache_store)
            : sp_format (SP_ATT ("%s; movl $%u, 8(%%%d)"), cache_store,
                         sp_truncate_function_id (callee_id), state_operand);
  gasm *stmt
      = build_probe_asm (text, inputs, outputs, probe_kind::STATE_ACCESS);

  free (text);
  free (cache_store);
  return stmt;
}

saved_call_state
save_call_state (gcall *call, tree state)
{
  saved_call_state saved = { state, make_ssa_name (ptr_type_node),
                             make_ssa_name (unsigned_type_node) };
  vec<tree, va_gc> *inputs = nullptr, *outputs = nullptr;
  gimple_stmt_iterator gsi = gsi_for_stmt (call);

  add_asm_operand (outputs, "=&r", saved.site_cache);
  add_asm_operand (outputs, "=r", saved.callee_id);
  add_asm_operand (inputs, "r", state);
  gsi_insert_before (&gsi,
                     build_probe_asm (SP_ATT ("movq (%2), %0; movl 8(%2), %1"),
                                      inputs, outputs,
                                      probe_kind::STATE_ACCESS),
                     GSI_SAME_STMT);
  return saved;
}

void
prepare_sibling_call (gcall *call, const saved_call_state &saved)
{
  tree callee = get_direct_callee (call);
  cgraph_node *node = callee ? cgraph_node::get (callee) : nullptr;
  bool is_external
      = callee && !(node && (node->definition || node->in_other_partition));
  vec<tree, va_gc> *inputs = nullptr, *outputs = nullptr;
  gimple_stmt_iterator gsi = gsi_for_stmt (call);

  add_asm_operand (outputs, "=&r", make_ssa_name (ptr_type_node));
  for (tree input : { saved.state, saved.site_cache, saved.callee_id })
    add_asm_operand (inputs, "r", input);

  char *text = sp_format (
      SP_ATT ("movq (%%1), %%0; movq %%0, 24(%%1); movq %%2, 16(%%1)\n"
              "movl %%3, 8(%%1); movl $%d, 12(%%1); movq %%1, (%%1)"),
      is_external);
  gsi_insert_before (
      &gsi, build_probe_asm (text, inputs, outputs, probe_kind::STATE_ACCESS),
      GSI_SAME_STMT);
  free (text);
}

/* Return true if the call state can be restored after each of CALLS, at no
   greater cost than on return.  Together they must return at most once per
   call of the function, and only to the next statement.  They must also have
   side effects, or GCC could move them past the restoring asm.  */
static bool
can_restore_after_calls_p (const vec<gcall *> &calls)
{
  sreal frequency = 0;

  for (gcall *call : calls)
    {
      bool returns = !gimple_call_noreturn_p (call);

      if (stmt_can_throw_internal (cfun, call)
          || !gimple_has_side_effects (call)
          || (returns && stmt_ends_bb_p (call)))
        return false;
      if (returns)
        frequency += gimple_bb (call)->count.to_sreal_scale (
            ENTRY_BLOCK_PTR_FOR_FN (cfun)->count);
    }
  return frequency <= 1 && !cfun->calls_setjmp && !cfun->has_nonlocal_label;
}

/* Return an asm that restores the call state of CONTEXT.  */
static gasm *
build_state_restore (const context_values &context)
{
  return build_state_store (context.state, context.saved_site_cache, 0, 0);
}

/* Undo the changes of CALLS to the call state of CONTEXT, either after each
   call or on return.  An uninstrumented caller does not set the state before
   its next call.  */
static void
insert_state_restores (const context_values &context,
                       const vec<gcall *> &calls)
{
  if (can_restore_after_calls_p (calls))
    {
      for (gcall *call : calls)
        if (!gimple_call_noreturn_p (call))
          {
            gimple_stmt_iterator gsi = gsi_for_stmt (call);

            gsi_insert_after (&gsi, build_state_restore (context),
                              GSI_SAME_STMT);
          }
      return;
    }
  for (edge e : EXIT_BLOCK_PTR_FOR_FN (cfun)->preds)
    {
      gimple_stmt_iterator gsi = gsi_last_nondebug_bb (e->src);

      if (safe_dyn_cast<greturn *> (gsi_stmt (gsi)))
        gsi_insert_before (&gsi, build_state_restore (context), GSI_SAME_STMT);
    }
}

/* Insert on *ENTRY_EDGE the lookup of the thread's call state in an
   executable, by initial-exec TLS, and advance *ENTRY_EDGE.  Return the
   address of the state.  The asm is not volatile, so GCC merges the lookups of
   inlined functions.  */
static tree
insert_executable_state_lookup (edge *entry_edge)
{
  const char *load_state = SP_ATT (
      "cmpb $0, " SP_SYMBOL_HAS_TLS "(%%rip); je " SP_SLOW_PATH_LABEL "\n"
      "movq " SP_SYMBOL_THREAD_CALL_STATE "@gottpoff(%%rip), %1\n"
      "movq %%fs:(%1), %0; testq %0, %0; jz " SP_SLOW_PATH_LABEL);
  const char *store_state
      = SP_ATT ("cmpb $0, " SP_SYMBOL_HAS_TLS "(%%rip); je " SP_END_LABEL "\n"
                "movq %0, %%fs:(%1)");
  tree state = make_ssa_name (ptr_type_node);
  gimple_stmt_iterator gsi = gsi_start_bb (split_edge (*entry_edge));
  gimple_seq stmts = nullptr;
  slow_path_asm lookup;

  add_asm_operand (lookup.outputs, "=r", state);
  add_asm_operand (lookup.outputs, "=r", make_ssa_name (ptr_type_node));

  char *call = lookup.format_call (SP_SYMBOL_ALLOCATE_CALL_STATE,
                                   { build_word_constant (0) }, 1);
  lookup.append_to (&stmts, sp_copy_string (load_state),
                    sp_format ("%s\n%s", call, store_state),
                    probe_kind::STATE_LOOKUP);
  gsi_insert_seq_before (&gsi, stmts, GSI_SAME_STMT);
  *entry_edge = single_succ_edge (gsi_bb (gsi));
  free (call);
  return state;
}

/* Like insert_executable_state_lookup, for a shared library, which may be
   loaded too late to get static TLS.  Every thread but the main one calls the
   runtime.  */
static tree
insert_library_state_lookup (edge *entry_edge)
{
  const char *test_main_thread
      = SP_ATT ("movq " SP_SYMBOL_MAIN_THREAD_POINTER "(%%rip), %0; "
                "cmpq $1, %0; jb " SP_END_LABEL "\n"
                "cmpq %%fs:0, %0\n" SP_END_LABEL ": "
                "movq " SP_SYMBOL_MAIN_CALL_STATE "(%%rip), %0");
  tree get_call_state = get_runtime_function (
      SP_SYMBOL_GET_CALL_STATE,
      build_function_type_list (ptr_type_node, NULL_TREE));
  tree main_state = make_ssa_name (ptr_type_node);
  tree other_state = copy_ssa_name (main_state);
  tree is_other_thread = make_ssa_name (boolean_type_node);
  gcall *call = gimple_build_call (get_call_state, 0);
  vec<tree, va_gc> *outputs = nullptr;

  TREE_READONLY (get_call_state) = 1;
  gimple_call_set_lhs (call, other_state);
  add_asm_operand (outputs, "=r", main_state);
  add_asm_operand (outputs, "=@ccne", is_other_thread);

  gasm *test = build_asm (test_main_thread, nullptr, outputs);
  edge join_edge = insert_unlikely_block (
      gsi_start_bb (split_edge (*entry_edge)),
      gimple_seq_alloc_with_stmt (test), is_other_thread,
      gimple_seq_alloc_with_stmt (call));
  gphi *phi = create_phi_node (copy_ssa_name (main_state), join_edge->dest);

  for (edge e : join_edge->dest->preds)
    add_phi_arg (phi, e == join_edge ? other_state : main_state, e,
                 UNKNOWN_LOCATION);
  *entry_edge = single_succ_edge (join_edge->dest);
  return gimple_phi_result (phi);
}

/* Return the address of a constant array of the site codes in PROBES.  */
static tree
build_site_code_array (const sp_probes &probes)
{
  auto_vec<unsigned> codes;

  for (int i = 0; i < probes.n_sites; i++)
    codes.safe_push (probes.sites[i].code);
  return codes.is_empty ()
             ? build_word_constant (0)
             : build_string_literal (codes.length () * sizeof (unsigned),
                                     (const char *)codes.address ());
}

static int
get_max_code_length (const sp_probes &probes)
{
  int max_length = 0;

  for (int i = 0; i < probes.n_sites; i++)
    max_length = MAX (max_length, sp_code_length (probes.sites[i].code));
  return max_length;
}

/* The next three functions return new text for the asm that looks up the
   context of the function with PROBES.  Its outputs are the counters (%0), the
   function's site caches (%1) and the calling site's cache (%2).  Its inputs
   are the call state (%3) and the clock (%4).  */

#define CALL_RUNTIME_LABEL SP_LABEL (runtime)

/* Return text that sets %0 and %1 from the cache in %2, or jumps to MISS_LABEL
   if that has the signature of another function.  */
static char *
format_cache_check (const sp_probes &probes, const char *miss_label)
{
  const bool has_node = probes.n_sites > 0;
  const int target = has_node ? 1 : 0;
  unsigned signature = sp_compute_cache_signature (
      probes.function_id, probes.n_flow_probes, probes.n_sites);

  return sp_format (SP_ATT ("movq (%%2), %%%d; cmpl $%u, %%k%d; jne %s\n"
                            "sarq $32, %%%d; addq %%2, %%%d%s"),
                    target, signature, target, miss_label, target, target,
                    has_node ? "; movq -8(%1), %0" : "");
}

/* Return text that ticks the clock and checks the calling site's cache.  */
static char *
format_fast_path (const sp_probes &probes)
{
  char *cache_check = format_cache_check (probes, SP_SLOW_PATH_LABEL);
  char *text = sp_format ("%s\n%s\n%s", SP_ATT ("movq (%3), %2"),
                          "dec{q| QWORD PTR} %a4; js " CALL_RUNTIME_LABEL,
                          cache_check);

  free (cache_check);
  return text;
}

/* Return text that completes a pending sibling call whose cache hits, and
   otherwise executes RUNTIME_CALL.  This frees RUNTIME_CALL.  */
static char *
format_slow_path (const sp_probes &probes, char *runtime_call)
{
  const char *load_sibling_cache
      = SP_ATT ("cmpq %2, %3; jne " CALL_RUNTIME_LABEL "; movq 16(%3), %2");
  const char *restore_state
      = SP_ATT ("movq 24(%3), %2; movq %2, (%3); jmp " SP_END_LABEL);
  char *cache_check = format_cache_check (probes, CALL_RUNTIME_LABEL);
  char *text
      = sp_format ("%s\n%s\n%s\n%s:\n%s", load_sibling_cache, cache_check,
                   restore_state, CALL_RUNTIME_LABEL, runtime_call);

  free (runtime_call);
  free (cache_check);
  return text;
}

/* Insert the lookup of the context of FUNCTION, and return its results.  The
   parameters are those of insert_context_tracking.  */
static context_values
insert_context_lookup (const exported_function &function,
                       const sp_probes &probes, tree clock,
                       tree default_counters, edge *entry_edge)
{
  context_values context
      = { flag_shlib ? insert_library_state_lookup (entry_edge)
                     : insert_executable_state_lookup (entry_edge),
          make_ssa_name (ptr_type_node), make_ssa_name (ptr_type_node),
          make_ssa_name (ptr_type_node) };
  gimple_stmt_iterator gsi = gsi_start_bb (split_edge (*entry_edge));
  gimple_seq stmts = nullptr;
  tree thread_clock = build_thread_address (&stmts, clock);
  tree thread_offset = build_thread_offset (&stmts);
  slow_path_asm lookup;

  add_asm_operand (lookup.outputs, "=&r", context.counters);
  add_asm_operand (lookup.outputs, "=&r", context.site_caches);
  add_asm_operand (lookup.outputs, "=&r", context.saved_site_cache);
  add_asm_operand (lookup.inputs, "r", context.state);
  lookup.add_address_input (thread_clock);

  /* The arguments form an sp_resolve_context_args.  */
  char *runtime_call = lookup.format_call (
      SP_SYMBOL_RESOLVE_CONTEXT,
      { default_counters, build_word_constant (0), build_word_constant (0),
        context.state, thread_clock, build_word_constant (probes.function_id),
        build_word_constant (probes.n_flow_probes),
        build_word_constant (sp_has_branch_or_switch_p (&function.graph.cfg)),
        thread_offset, build_site_code_array (probes),
        build_word_constant (probes.n_sites),
        build_word_constant (get_max_code_length (probes)),
        build_word_constant (direct_only_function_p (current_function_decl)) },
      3);
  lookup.append_to (&stmts, format_fast_path (probes),
                    format_slow_path (probes, runtime_call),
                    probe_kind::STATE_ACCESS);
  gsi_insert_seq_before (&gsi, stmts, GSI_SAME_STMT);
  *entry_edge = single_succ_edge (gsi_bb (gsi));
  return context;
}

tree
insert_context_tracking (const exported_function &function,
                         const sp_function_profile &profile, sp_probes &probes,
                         tree clock, tree default_counters, edge *entry_edge)
{
  auto_vec<gcall *> calls;

  if (!encode_call_sites (function, profile, probes, calls))
    return default_counters;

  context_values context = insert_context_lookup (
      function, probes, clock, default_counters, entry_edge);
  for (int i = 0; i < probes.n_sites; i++)
    {
      gimple_stmt_iterator gsi = gsi_for_stmt (calls[i]);
      int64_t callee_id = direct_only_function_p (get_direct_callee (calls[i]))
                              ? keep_callee_id
                              : probes.sites[i].callee;

      gsi_insert_before (
          &gsi,
          build_state_store (context.state, context.site_caches, i, callee_id),
          GSI_SAME_STMT);
    }
  if (probes.n_sites > 0
      && must_restore_state_p (cgraph_node::get (current_function_decl)))
    insert_state_restores (context, calls);
  return context.counters;
}
