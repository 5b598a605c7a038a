/* Build the dispatcher of a function with target clones:

     if (trip_count (args) < LIMIT)
       return NAME.plain.N (args);
     return cpu_has_avx2 () ? NAME.avx2.N (args) : NAME.plain.N (args);

   The first test is optional.  The second is an inline asm that executes cpuid
   on the first call and caches the result.  __builtin_cpu_supports would need
   libgcc, which some links lack.  */

#include "plugin/ipa/cloning/dispatcher.h"

#include "plugin/gcc/asm-statements.h"
#include "plugin/ifcvt/speculation.h"

/* Append STMT to BB, with the location of the current function.  */
static void
append_stmt (basic_block bb, gimple *stmt)
{
  gimple_stmt_iterator gsi = gsi_last_bb (bb);

  gimple_set_location (stmt, DECL_SOURCE_LOCATION (current_function_decl));
  gimple_set_block (stmt, DECL_INITIAL (current_function_decl));
  gsi_insert_after (&gsi, stmt, GSI_NEW_STMT);
}

/* Return a new empty block with COUNT, placed after AFTER.  */
static basic_block
create_block (basic_block after, profile_count count)
{
  basic_block bb = create_empty_bb (after);

  bb->count = count;
  add_bb_to_loop (bb, current_loops->tree_root);
  return bb;
}

/* Return a call argument with the value of PARAMETER.  Append a load to BB if
   that is necessary.  */
static tree
build_argument (tree parameter, basic_block bb)
{
  if (is_gimple_reg (parameter))
    return get_or_create_ssa_default_def (cfun, parameter);
  if (!is_gimple_reg_type (TREE_TYPE (parameter)))
    return parameter;

  tree value = make_ssa_name (TYPE_MAIN_VARIANT (TREE_TYPE (parameter)));
  append_stmt (bb, gimple_build_assign (value, parameter));
  return value;
}

/* End BB with a call of CLONE that forwards the arguments and the result of
   the current function.  */
static void
build_forwarding_call (basic_block bb, const cgraph_node *clone)
{
  tree type = TREE_TYPE (DECL_RESULT (current_function_decl));
  tree result = VOID_TYPE_P (type) ? NULL_TREE : make_ssa_name (type);
  auto_vec<tree> arguments;

  for (tree p = DECL_ARGUMENTS (current_function_decl); p; p = DECL_CHAIN (p))
    arguments.safe_push (build_argument (p, bb));

  gcall *call = gimple_build_call_vec (clone->decl, arguments);
  gimple_call_set_lhs (call, result);
  append_stmt (bb, call);
  append_stmt (bb, gimple_build_return (result));
  make_single_succ_edge (bb, EXIT_BLOCK_PTR_FOR_FN (cfun), 0);
}

/* The dispatchers of an object file share a cache variable, because cpuid is
   slow in a virtual machine.  It is 0 before the first call, and then 1 if the
   processor and the operating system support the extensions of the AVX2 clone,
   or -1 if not.  This starts an asm that compares it with 0.  */
#define COMPARE_CACHE                                                         \
  "{|.att_syntax\n\t}"                                                        \
  ".ifndef .Lstaticprof_able\n\t"                                             \
  ".lcomm .Lstaticprof_able, 4\n\t"                                           \
  ".endif\n\t"                                                                \
  "cmpl $0, .Lstaticprof_able(%%rip)"
#define RESTORE_SYNTAX "{|\n\t.intel_syntax noprefix}"

/* Append to BB an asm with TEXT, and return 1 if its last comparison yields
   "greater", or else 0.  If USES_CPUID, it also gets rax, and three SSE
   registers in which to save rbx, rcx and rdx.  */
static tree
append_comparison_asm (basic_block bb, const char *text, bool uses_cpuid)
{
  vec<tree, va_gc> *outputs = nullptr;
  tree is_greater = make_ssa_name (integer_type_node);

  add_asm_operand (outputs, "=@ccg", is_greater);
  if (uses_cpuid)
    {
      add_asm_operand (outputs, "=a", make_ssa_name (integer_type_node));
      for (int i = 0; i < 3; i++)
        add_asm_operand (outputs, "=x", make_ssa_name (double_type_node));
    }

  gasm *asm_stmt = build_asm (text, nullptr, outputs);
  gimple_asm_set_volatile (asm_stmt, true);
  append_stmt (bb, asm_stmt);
  return is_greater;
}

/* Append to BB a test that fills the cache variable if it is 0.  Return 1 if
   the AVX2 clone can run, and otherwise 0.  */
static tree
build_cpu_test (basic_block bb)
{
  static const char text[] = COMPARE_CACHE
      "\n\t"
      "jnz .Lstaticprof_known%=\n\t"

      /* Only the first call saves the registers that cpuid clobbers.  */
      "movq %%rbx, {|%%}%2\n\t"
      "movq %%rcx, {|%%}%3\n\t"
      "movq %%rdx, {|%%}%4\n\t"
      "xorl %%eax, %%eax\n\t"
      "cpuid\n\t"
      "cmpl $7, %%eax\n\t"
      "jb .Lstaticprof_not%=\n\t"

      /* SSE3, SSSE3, SSE4.1, SSE4.2, POPCNT, OSXSAVE and AVX.  */
      "movl $1, %%eax\n\t"
      "cpuid\n\t"
      "notl %%ecx\n\t"
      "andl $0x18980201, %%ecx\n\t"
      "jnz .Lstaticprof_not%=\n\t"

      /* The operating system saves the XMM and YMM state.  */
      "xgetbv\n\t"
      "notl %%eax\n\t"
      "testl $6, %%eax\n\t"
      "jnz .Lstaticprof_not%=\n\t"

      /* BMI, AVX2 and BMI2.  */
      "movl $7, %%eax\n\t"
      "cpuid\n\t"
      "movl $1, %%eax\n\t"
      "notl %%ebx\n\t"
      "testl $0x128, %%ebx\n\t"
      "jz .Lstaticprof_keep%=\n"
      ".Lstaticprof_not%=:\n\t"
      "movl $-1, %%eax\n"
      ".Lstaticprof_keep%=:\n\t"
      "movl %%eax, .Lstaticprof_able(%%rip)\n\t"
      "movq {|%%}%2, %%rbx\n\t"
      "movq {|%%}%3, %%rcx\n\t"
      "movq {|%%}%4, %%rdx\n\t"
      "testl %%eax, %%eax\n"
      ".Lstaticprof_known%=:" RESTORE_SYNTAX;

  return append_comparison_asm (bb, text, true);
}

/* End BB with a branch on CONDITION, which is probably true.  Call CLONE if it
   equals CALL_IF, and return the new block that runs otherwise.  */
static basic_block
build_conditional_call (basic_block bb, tree condition, bool call_if,
                        const cgraph_node *clone)
{
  basic_block arms[2];

  append_stmt (bb, gimple_build_cond (NE_EXPR, condition,
                                      build_zero_cst (TREE_TYPE (condition)),
                                      nullptr, nullptr));
  for (bool value : { false, true })
    {
      profile_probability probability = value
                                            ? profile_probability::likely ()
                                            : profile_probability::unlikely ();

      arms[value]
          = create_block (bb, bb->count.apply_probability (probability));
      make_edge (bb, arms[value], value ? EDGE_TRUE_VALUE : EDGE_FALSE_VALUE)
          ->probability = probability;
    }
  build_forwarding_call (arms[call_if], clone);
  return arms[!call_if];
}

/* Append the computation of EXPR to BB, and return its value.  */
static tree
append_expr (basic_block bb, tree expr)
{
  gimple_seq stmts = nullptr;
  tree value = add_speculated_expr (&stmts, expr);

  for (gimple_stmt_iterator gsi = gsi_start (stmts); !gsi_end_p (gsi);)
    {
      gimple *stmt = gsi_stmt (gsi);

      gsi_remove (&gsi, false);
      append_stmt (bb, stmt);
    }
  return value;
}

void
replace_body_with_dispatcher (const cgraph_node *avx2_clone,
                              const cgraph_node *default_clone,
                              tree long_call_condition)
{
  basic_block entry = ENTRY_BLOCK_PTR_FOR_FN (cfun);
  basic_block bb = create_block (entry, entry->count);

  free_dominance_info (CDI_DOMINATORS);
  remove_edge (single_succ_edge (entry));
  make_single_succ_edge (entry, bb, EDGE_FALLTHRU);
  if (long_call_condition)
    bb = build_conditional_call (bb, append_expr (bb, long_call_condition),
                                 false, default_clone);
  if (default_clone)
    {
      tree is_cached
          = append_comparison_asm (bb, COMPARE_CACHE RESTORE_SYNTAX, false);

      bb = build_conditional_call (bb, is_cached, true, avx2_clone);
      bb = build_conditional_call (bb, build_cpu_test (bb), false,
                                   default_clone);
    }
  build_forwarding_call (bb, avx2_clone);

  /* Remove the old body, which is now unreachable.  */
  loops_state_set (LOOPS_NEED_FIXUP);
  delete_unreachable_blocks ();
  mark_virtual_operands_for_renaming (cfun);
  cleanup_tree_cfg (TODO_update_ssa);
  update_ssa (TODO_update_ssa);
  cgraph_edge::rebuild_edges ();
  free_dominance_info (CDI_DOMINATORS);
}
