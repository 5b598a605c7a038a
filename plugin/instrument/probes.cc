/* Construction of the asm statements that probes consist of.

   After its thread lookup, a probe is one instruction, in a volatile asm that
   declares no memory access.  So GCC never keeps a count in a register, where
   a fatal signal would lose it, and it inlines and optimizes the program's own
   code much as it does without probes.  */

#include "plugin/instrument/probes.h"

#include "plugin/gcc/asm-statements.h"
#include "plugin/instrument/threads/lookups.h"

extern "C"
{
#include "support/error.h"
#include "support/memory.h"
}

/* The comments that begin the text of a probe.  They let a late pass recognize
   it, even in an LTO link.  */
#define MARKER_PREFIX "/*staticprof"
static const char probe_marker[] = MARKER_PREFIX "*/";
static const char state_access_marker[] = MARKER_PREFIX " state*/";
static const char thread_lookup_marker[] = MARKER_PREFIX " thread*/";

gasm *
build_probe_asm (const char *text, vec<tree, va_gc> *inputs,
                 vec<tree, va_gc> *outputs, probe_kind kind)
{
  const char *marker = kind == probe_kind::STATE_ACCESS ? state_access_marker
                       : kind == probe_kind::THREAD_LOOKUP
                           ? thread_lookup_marker
                           : probe_marker;
  char *marked_text = sp_format ("%s %s", marker, text);
  gasm *stmt = build_asm (marked_text, inputs, outputs);

  gimple_asm_set_volatile (stmt, kind != probe_kind::STATE_LOOKUP);
  free (marked_text);
  return stmt;
}

bool
probe_asm_p (gasm *stmt)
{
  return startswith (gimple_asm_string (stmt), MARKER_PREFIX);
}

bool
thread_lookup_p (gasm *stmt)
{
  return startswith (gimple_asm_string (stmt), thread_lookup_marker);
}

tree
get_call_state_operand (gasm *stmt)
{
  return startswith (gimple_asm_string (stmt), state_access_marker)
             ? TREE_VALUE (gimple_asm_input_op (stmt, 0))
             : NULL_TREE;
}

counter_operand
locate_counter (gimple_seq *stmts, tree address)
{
  counter_operand counter;

  counter.base = build_thread_base (stmts, address, &counter.displacement);
  return counter;
}

tree
append_counter_asm (gimple_seq *stmts, const char *mnemonic,
                    counter_operand counter, tree value,
                    const char *flag_constraint)
{
  tree flag = flag_constraint ? make_ssa_name (boolean_type_node) : NULL_TREE;
  const int base_operand = flag ? 1 : 0, value_operand = base_operand + 1;
  const bool is_constant = TREE_CODE (counter.base) != SSA_NAME;
  vec<tree, va_gc> *inputs = nullptr, *outputs = nullptr;

  SP_ASSERT (!is_constant || counter.displacement == 0);
  if (flag)
    add_asm_operand (outputs, flag_constraint, flag);
  add_asm_operand (inputs, is_constant ? "p" : "r",
                   unshare_expr (counter.base));
  if (value)
    add_asm_operand (inputs, "re", value);

  char *memory = is_constant ? sp_format ("%%a%d", base_operand)
                             : sp_format ("%ld{(|[}%%%d{)|]}",
                                          counter.displacement, base_operand);
  char *text = value
                   ? sp_format ("%s{q %%%d,| QWORD PTR} %s{|, %%%d}", mnemonic,
                                value_operand, memory, value_operand)
                   : sp_format ("%s{q| QWORD PTR} %s", mnemonic, memory);
  gimple_seq_add_stmt (stmts, build_probe_asm (text, inputs, outputs,
                                               probe_kind::COUNTER_UPDATE));
  free (text);
  free (memory);
  return flag;
}

void
append_counter_add (gimple_seq *stmts, counter_operand counter, tree amount)
{
  const char *mnemonic = ACONCAT (
      (atomic_counters_p () ? "lock " : "", amount ? "add" : "inc", nullptr));

  append_counter_asm (stmts, mnemonic, counter, amount);
}

gimple_seq
build_counter_increment (tree address)
{
  gimple_seq stmts = nullptr;

  append_counter_add (&stmts, locate_counter (&stmts, address), NULL_TREE);
  return stmts;
}

tree
build_edge_predicate (gimple_seq *stmts, edge e)
{
  gcond *cond = as_a<gcond *> (gsi_stmt (gsi_last_bb (e->src)));

  if (VECTOR_TYPE_P (TREE_TYPE (gimple_cond_lhs (cond))))
    return NULL_TREE;

  tree taken = gimple_build (stmts, gimple_cond_code (cond), boolean_type_node,
                             unshare_expr (gimple_cond_lhs (cond)),
                             unshare_expr (gimple_cond_rhs (cond)));
  if (e->flags & EDGE_FALSE_VALUE)
    taken = gimple_build (stmts, BIT_XOR_EXPR, boolean_type_node, taken,
                          boolean_true_node);
  return gimple_convert (stmts, long_long_unsigned_type_node, taken);
}

edge
insert_unlikely_block (gimple_stmt_iterator gsi, gimple_seq fast_path,
                       tree condition, gimple_seq slow_path)
{
  gimple *last = gimple_seq_last_stmt (fast_path);

  gsi_insert_seq_before (&gsi, fast_path, GSI_SAME_STMT);

  gcond *cond = gimple_build_cond (NE_EXPR, condition, boolean_false_node,
                                   nullptr, nullptr);
  basic_block bb = insert_cond_bb (gimple_bb (last), last, cond,
                                   profile_probability::very_unlikely ());
  gsi = gsi_start_bb (bb);
  gsi_insert_seq_before (&gsi, slow_path, GSI_SAME_STMT);
  return single_succ_edge (bb);
}
