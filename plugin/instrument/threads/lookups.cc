/* Thread lookups; instrument/runtime/threads.h has the design.

   A lookup is a volatile asm that yields a constant plus the thread offset.
   It searches the cache, and calls the runtime on a miss.  It has two forms,
   which give the same counts.  Where threads are likely, the search is inline.
   Elsewhere only a test of the stack pointer for the primary thread is, and
   other threads pay for two jumps; but see versioning.cc.

   Each probe gets a lookup of its own here, so the code is correct even after
   an LTO link without the plugin.  lookup-motion.cc removes most of them.  */

#include "plugin/instrument/threads/lookups.h"

#include "plugin/arguments.h"
#include "plugin/gcc/asm-statements.h"
#include "plugin/instrument/probes.h"
#include "plugin/instrument/slow-paths.h"
#include "plugin/instrument/unit-data.h"

extern "C"
{
#include "instrument/runtime/symbols.h"
#include "instrument/runtime/threads.h"
#include "support/memory.h"
}

static_assert (offsetof (sp_process_state, hash_multiplier) == 4032
                   && offsetof (sp_process_state, biased_stack_limit) == 4040
                   && offsetof (sp_process_state, thread_cache) == 4056
                   && offsetof (sp_thread_cache, thread_offsets) == 0
                   && offsetof (sp_thread_cache, thread_keys) == 0x80000
                   && SP_THREAD_CACHE_BITS == 16,
               "the asm templates in this file depend on this layout");

bool
thread_counters_p ()
{
  return !global_options_set.x_flag_profile_update
         || flag_profile_update == PROFILE_UPDATE_PREFER_ATOMIC;
}

bool
atomic_counters_p ()
{
  return flag_profile_update == PROFILE_UPDATE_ATOMIC && !thread_counters_p ();
}

/* Return true if the options or the symbols of the unit suggest that several
   threads run its code.  A library's callers are unknown.  */
static bool
detect_threads ()
{
  symtab_node *node;

  /* The driver passes -pthread on only as this macro.  */
  for (unsigned i = 0; i < save_decoded_options_count; i++)
    if (save_decoded_options[i].opt_index == OPT_D
        && strcmp (save_decoded_options[i].arg, "_REENTRANT") == 0)
      return true;
  FOR_EACH_SYMBOL (node)
  if (!node->definition && DECL_NAME (node->decl))
    for (const char *prefix :
         { "pthread_", "thrd_", "mtx_", "_M_start_thread" })
      if (startswith (IDENTIFIER_POINTER (DECL_NAME (node->decl)), prefix))
        return true;
  return flag_shlib || flag_openmp;
}

static bool
threads_likely_p ()
{
  instrumentation_state &state = get_instrumentation_state ();

  if (!state.threads_analyzed)
    {
      state.threads_analyzed = true;
      state.threads_likely = detect_threads ();
    }
  return state.threads_likely;
}

/* The parts of a lookup.  Its operands are the result (%0), two scratch
   registers (%1 and %2) and optionally an address (%3).  */

#define CALL_RUNTIME_LABEL SP_LABEL (runtime)

/* Set %1 to the cache and %2 to the thread's index in it, if it has an entry.
   This reads %fs only once, since a second load doubles the time.  */
static const char search_cache_text[]
    = SP_ATT ("movq " SP_SYMBOL_PROCESS_STATE "+4032(%%rip), %2; "
              "testq %2, %2; jz " CALL_RUNTIME_LABEL "\n"
              "movq %%fs:0, %0; imulq %0, %2; shrq $48, %2\n"
              "leaq " SP_SYMBOL_PROCESS_STATE "+4056(%%rip), %1\n"
              "cmpq %0, 0x80000(%1,%2,8); jne " CALL_RUNTIME_LABEL);

/* Set the overflow flag if the stack is known to be the primary thread's.  */
#define STACK_TEST_TEXT "cmpq " SP_SYMBOL_PROCESS_STATE "+4040(%%rip), %%rsp"

/* Append to STMTS a lookup that yields the thread offset plus the constant
   ADDRESS, or the offset alone if ADDRESS is null.  Return the result.  The
   search of the cache is out of line unless IS_SEARCH_INLINE.  */
static tree
append_lookup (gimple_seq *stmts, tree address, bool is_search_inline)
{
  const char *load_address
      = address ? "lea{q %a3, %0| %0, %a3}" : SP_ATT ("xorl %k0, %k0");
  const char *add_address
      = address ? "lea{q %a3, %1| %1, %a3}; add{q %1, %0| %0, %1}" : "";
  tree result = make_ssa_name (address ? ptr_type_node : sizetype);
  slow_path_asm lookup;

  add_asm_operand (lookup.outputs, "=&r", result);
  add_asm_operand (lookup.outputs, "=&r", make_ssa_name (sizetype));
  add_asm_operand (lookup.outputs, "=&r", make_ssa_name (sizetype));
  if (address)
    lookup.add_address_input (address);

  char *call = lookup.format_call (SP_SYMBOL_FIND_THREAD_OFFSET,
                                   { build_word_constant (0) }, 1);
  char *miss
      = sp_format ("%s:\n%s\n%s", CALL_RUNTIME_LABEL, call, add_address);
  char *search = address
                     ? sp_format ("%s\n%s\n%s", search_cache_text,
                                  load_address, SP_ATT ("addq (%1,%2,8), %0"))
                     : sp_format ("%s\n%s", search_cache_text,
                                  SP_ATT ("movq (%1,%2,8), %0"));
  if (is_search_inline)
    lookup.append_to (stmts, sp_copy_string (search), sp_copy_string (miss),
                      probe_kind::THREAD_LOOKUP);
  else
    lookup.append_to (
        stmts,
        sp_format ("%s\n%s",
                   SP_ATT (STACK_TEST_TEXT "; jno " SP_SLOW_PATH_LABEL),
                   load_address),
        sp_format ("%s\njmp %s\n%s", search, SP_END_LABEL, miss),
        probe_kind::THREAD_LOOKUP);
  free (search);
  free (miss);
  free (call);
  return result;
}

/* Append to STMTS the addition of OFFSET to POINTER, and return the sum.  */
static tree
build_pointer_sum (gimple_seq *stmts, tree pointer, tree offset)
{
  if (integer_zerop (offset))
    return pointer;

  tree sum = make_ssa_name (ptr_type_node);
  gimple_seq_add_stmt (
      stmts, gimple_build_assign (sum, POINTER_PLUS_EXPR, pointer, offset));
  return sum;
}

/* Without contexts, most lookups yield the address of the unit's counters.  An
   offset that is derived from that shares them.  */
tree
build_thread_offset (gimple_seq *stmts)
{
  if (!thread_counters_p ())
    return size_zero_node;
  if (options.mode == SP_MODE_INSTRUMENT_CONTEXTS)
    return append_lookup (stmts, NULL_TREE, threads_likely_p ());

  tree counters = build_fold_addr_expr (get_counter_array ());
  tree thread_counters = append_lookup (stmts, counters, threads_likely_p ());
  tree minuend = gimple_convert (stmts, sizetype, thread_counters);
  tree subtrahend = gimple_convert (stmts, sizetype, unshare_expr (counters));
  return gimple_build (stmts, MINUS_EXPR, sizetype, minuend, subtrahend);
}

/* The displacement is kept apart because GCC would otherwise allocate a
   register for each counter in a loop.  */
tree
build_thread_base (gimple_seq *stmts, tree address,
                   HOST_WIDE_INT *displacement)
{
  STRIP_NOPS (address);

  tree base = address;
  *displacement = 0;
  if (TREE_CODE (address) == POINTER_PLUS_EXPR)
    {
      base = tree_strip_nop_conversions (TREE_OPERAND (address, 0));
      *displacement = tree_to_shwi (TREE_OPERAND (address, 1));
    }
  if (TREE_CODE (base) != SSA_NAME && !thread_counters_p ())
    {
      gimple_seq address_stmts = nullptr;

      *displacement = 0;
      base = force_gimple_operand (unshare_expr (address), &address_stmts,
                                   true, NULL_TREE);
      gimple_seq_add_seq (stmts, address_stmts);
      return base;
    }
  if (TREE_CODE (base) != SSA_NAME)
    {
      poly_int64 offset;

      base = build_fold_addr_expr (
          get_addr_base_and_unit_offset (TREE_OPERAND (base, 0), &offset));
      *displacement += offset.to_constant ();

      /* With contexts a function has several bases, which share lookups.  */
      if (options.mode != SP_MODE_INSTRUMENT_CONTEXTS)
        return append_lookup (stmts, base, threads_likely_p ());
    }

  tree thread_offset = build_thread_offset (stmts);
  return build_pointer_sum (stmts, base, thread_offset);
}

tree
build_thread_address (gimple_seq *stmts, tree address)
{
  HOST_WIDE_INT displacement;
  tree base = build_thread_base (stmts, address, &displacement);

  return build_pointer_sum (stmts, base, size_int (displacement));
}

tree
build_stack_test (gimple_seq *stmts)
{
  tree is_other_stack = make_ssa_name (boolean_type_node);
  vec<tree, va_gc> *outputs = nullptr;

  add_asm_operand (outputs, "=@ccno", is_other_stack);
  gimple_seq_add_stmt (stmts,
                       build_probe_asm (SP_ATT (STACK_TEST_TEXT), nullptr,
                                        outputs, probe_kind::COUNTER_UPDATE));
  return is_other_stack;
}

/* Under -fnon-call-exceptions, the inliner may give a lookup an EH edge, which
   pins it.  */
gasm *
get_movable_lookup (gimple *stmt)
{
  gasm *lookup = dyn_cast<gasm *> (stmt);

  return lookup && thread_lookup_p (lookup)
                 && !SINGLE_SSA_USE_OPERAND (stmt, SSA_OP_USE)
                 && lookup_stmt_eh_lp (stmt) == 0
             ? lookup
             : nullptr;
}

/* The text names the version of the runtime, which may differ in an LTO
   link.  */
bool
stack_test_lookup_p (gimple *stmt)
{
  gasm *lookup = get_movable_lookup (stmt);

  return lookup && strstr (gimple_asm_string (lookup), STACK_TEST_TEXT);
}

bool
nonempty_user_asm_p (gimple *stmt)
{
  gasm *asm_stmt = dyn_cast<gasm *> (stmt);

  return asm_stmt && !probe_asm_p (asm_stmt) && *gimple_asm_string (asm_stmt);
}

bool
kills_lookup_p (gimple *stmt)
{
  if (gasm *asm_stmt = dyn_cast<gasm *> (stmt))
    return gimple_asm_volatile_p (asm_stmt) && nonempty_user_asm_p (stmt);

  gcall *call = dyn_cast<gcall *> (stmt);
  return call && !gimple_inexpensive_call_p (call);
}

tree
get_lookup_result (gasm *lookup)
{
  return TREE_VALUE (gimple_asm_output_op (lookup, 0));
}

void
replace_lookup (gimple_stmt_iterator *gsi, tree value)
{
  gasm *lookup = as_a<gasm *> (gsi_stmt (*gsi));

  gsi_replace (gsi, gimple_build_assign (get_lookup_result (lookup), value),
               false);
  for (unsigned i = 1; i < gimple_asm_noutputs (lookup); i++)
    release_ssa_name (TREE_VALUE (gimple_asm_output_op (lookup, i)));
}

/* Return a copy of the address to which the lookup at GSI adds the thread
   offset, or null.  */
static tree
copy_lookup_address (const gimple_stmt_iterator *gsi)
{
  gasm *lookup = as_a<gasm *> (gsi_stmt (*gsi));

  return gimple_asm_ninputs (lookup) > 0
             ? unshare_expr (TREE_VALUE (gimple_asm_input_op (lookup, 0)))
             : NULL_TREE;
}

void
fold_lookup (gimple_stmt_iterator *gsi)
{
  tree address = copy_lookup_address (gsi);

  replace_lookup (gsi, address ? address : size_zero_node);
}

void
make_search_inline (gimple_stmt_iterator *gsi)
{
  gimple_seq stmts = nullptr;
  tree result = append_lookup (&stmts, copy_lookup_address (gsi), true);

  gsi_insert_seq_before (gsi, stmts, GSI_SAME_STMT);
  replace_lookup (gsi, result);
}
