/* Output of the runtime into an instrumented unit, as a top-level asm, so that
   the link needs no library.  Two static constructors precede all of the
   program's own: the first registers the unit, and the second, which runs when
   all units of the module are registered, starts counting.  */

#include "plugin/instrument/runtime-interface.h"

#include "plugin/arguments.h"
#include "plugin/instrument/unit-data.h"

extern "C"
{
#include "instrument/runtime-assembly.h"
#include "instrument/runtime/runtime.h"
#include "instrument/runtime/symbols.h"
#include "instrument/runtime/threads.h"
#include "instrument/unit-metadata.h"
#include "support/memory.h"
}

static const int registration_priority = MAX_RESERVED_INIT_PRIORITY - 1;
static const int start_priority = MAX_RESERVED_INIT_PRIORITY;

tree
get_runtime_function (const char *symbol, tree type)
{
  tree alias = get_identifier (ACONCAT ((symbol, SP_ENTRY_SUFFIX, nullptr)));

  if (symtab_node *existing = symtab_node::get_for_asmname (alias))
    return existing->decl;

  tree fndecl = build_fn_decl (symbol, type);
  SET_DECL_ASSEMBLER_NAME (fndecl, alias);
  DECL_VISIBILITY (fndecl) = VISIBILITY_HIDDEN;
  DECL_VISIBILITY_SPECIFIED (fndecl) = 1;

  /* It never calls longjmp, so a call to it need not end its block.  */
  set_call_expr_flags (fndecl, ECF_LEAF);
  return cgraph_node::get_create (fndecl)->decl;
}

/* Output the code of the runtime, with its parts for instrument=context if
   WITH_CONTEXTS.  */
static void
emit_runtime_assembly (bool with_contexts)
{
  const char *restore_dialect = "";

#ifdef TARGET_SSE2
  if (ix86_asm_dialect == ASM_INTEL)
    restore_dialect = ".intel_syntax noprefix\n";
#endif
  char *text
      = sp_format (".att_syntax\n%s%s%s%s", sp_runtime_assembly,
                   with_contexts ? sp_contexts_assembly : "",
                   with_contexts ? sp_behavior_assembly : "", restore_dialect);
  symtab->finalize_toplevel_asm (build_string (strlen (text) + 1, text));
  free (text);
}

/* Output a static constructor with PRIORITY that evaluates EXPRESSION.  */
static void
emit_constructor (tree expression, int priority)
{
  tree body = NULL_TREE;

  append_to_statement_list (expression, &body);
  cgraph_build_static_cdtor ('I', body, priority);
}

/* Return a call to the runtime's function SYMBOL, which has no parameters.  */
static tree
build_runtime_call (const char *symbol)
{
  tree type = build_function_type_list (void_type_node, NULL_TREE);

  return build_call_expr (get_runtime_function (symbol, type), 0);
}

/* Return true if the unit refers to the external symbol NAME.  */
static bool
refers_to_symbol_p (const char *name)
{
  symtab_node *node = symtab_node::get_for_asmname (get_identifier (name));

  return node && !node->definition;
}

/* Return the sp_thread_flags of the C library functions that the unit uses. */
static int
compute_thread_flags ()
{
  return (refers_to_symbol_p ("clone") ? SP_SHARED_THREAD_POINTERS : 0)
         | (refers_to_symbol_p ("pthread_attr_setstack")
                    || refers_to_symbol_p ("makecontext")
                ? SP_NESTED_STACKS
                : 0);
}

/* Return the statements that register the unit with DESCRIPTOR and
   COUNTERS.  */
static tree
build_registration (tree descriptor, tree counters)
{
  const instrumentation_state &state = get_instrumentation_state ();
  tree list_node = create_byte_array ("__staticprof_unit");
  tree register_unit = get_runtime_function (
      SP_SYMBOL_REGISTER_UNIT,
      build_function_type_list (void_type_node, ptr_type_node, ptr_type_node,
                                ptr_type_node, NULL_TREE));
  tree stmts = NULL_TREE;

  finalize_array (list_node, sizeof (sp_unit), alignof (sp_unit));
  append_to_statement_list (build_call_expr (register_unit, 3,
                                             build_fold_addr_expr (list_node),
                                             build_fold_addr_expr (descriptor),
                                             build_fold_addr_expr (counters)),
                            &stmts);
  if (state.private_data)
    {
      tree register_data = get_runtime_function (
          SP_SYMBOL_REGISTER_THREAD_DATA,
          build_function_type_list (void_type_node, ptr_type_node,
                                    size_type_node, NULL_TREE));

      append_to_statement_list (
          build_call_expr (
              register_data, 2, build_fold_addr_expr (state.private_data),
              build_int_cst (size_type_node, state.private_data_size)),
          &stmts);
    }
  if (int flags = compute_thread_flags ())
    {
      tree add_flags = get_runtime_function (
          SP_SYMBOL_ADD_THREAD_FLAGS,
          build_function_type_list (void_type_node, integer_type_node,
                                    NULL_TREE));

      append_to_statement_list (
          build_call_expr (add_flags, 1,
                           build_int_cst (integer_type_node, flags)),
          &stmts);
    }
  return stmts;
}

/* Output the descriptor of the context table, and a constructor that registers
   it.  */
static void
emit_context_table_constructor ()
{
  size_t size;
  sp_unit_descriptor *contents = sp_make_context_table_descriptor (&size);
  tree descriptor
      = emit_descriptor ("__staticprof_table_facts", contents, size);
  tree register_table = get_runtime_function (
      SP_SYMBOL_REGISTER_CONTEXT_TABLE,
      build_function_type_list (void_type_node, ptr_type_node, NULL_TREE));

  emit_constructor (
      build_call_expr (register_table, 1, build_fold_addr_expr (descriptor)),
      registration_priority);
}

void
emit_runtime (tree descriptor, tree counters)
{
  const bool with_contexts = options.mode == SP_MODE_INSTRUMENT_CONTEXTS;

  emit_runtime_assembly (with_contexts);
  emit_constructor (build_registration (descriptor, counters),
                    registration_priority);
  emit_constructor (build_runtime_call (SP_SYMBOL_START_COUNTING),
                    start_priority);
  if (with_contexts)
    emit_context_table_constructor ();
}
