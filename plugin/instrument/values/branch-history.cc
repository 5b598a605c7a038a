/* Sampling of branch outcomes.  A probe decrements the countdown of its
   sp_branch_history.  While that is negative it runs the path predictor and
   shifts the outcome into the history, and when the history is full it passes
   it to the runtime.  The probe is one asm statement, so it adds no block.

   The path history is a local variable, into which the function's jumps shift
   their outcomes.  */

#include "plugin/instrument/values/branch-history.h"

#include "plugin/gcc/asm-statements.h"
#include "plugin/gimple/return-path.h"
#include "plugin/instrument/probes.h"
#include "plugin/instrument/slow-paths.h"
#include "plugin/instrument/threads/lookups.h"
#include "plugin/instrument/unit-data.h"

extern "C"
{
#include "instrument/runtime/runtime.h"
#include "instrument/runtime/symbols.h"
#include "optimize/ifcvt/history-branches.h"
#include "support/memory.h"
}

static_assert (offsetof (sp_branch_history, countdown) == 0
                   && offsetof (sp_branch_history, outcomes) == 8
                   && offsetof (sp_branch_history, path_predictions) == 16
                   && offsetof (sp_branch_history, path_outcomes) == 24
                   && SP_BRANCH_HISTORY_LENGTH == 63,
               "the asm templates in this file depend on this layout");

/* The parts of a probe.  Its operands are a scratch register (%0), the static
   address of the history (%1), the thread offset (%2), the outcome (%3) and
   the path history (%4).  */
#define NOT_TAKEN_LABEL SP_LABEL (not_taken)
static const char count_down_text[] = "lea{q %a1, %0| %0, %a1}\n" SP_ATT (
    "decq (%0,%2); js " SP_SLOW_PATH_LABEL);
static const char shift_outcome_text[]
    = SP_ATT ("addq %2, %0; shlq 8(%0); btrq %4, 24(%0); rclq 16(%0)\n"
              "testq %3, %3; jz " NOT_TAKEN_LABEL "\n"
              "incq 8(%0); btsq %4, 24(%0)\n" NOT_TAKEN_LABEL ":\n"
              "cmpq $-63, (%0); jg " SP_END_LABEL);

/* Append to STMTS the computation of 1 if the branch that ends BB takes its
   first edge, and of 0 otherwise.  Return null unless that is a variable.  */
static tree
build_branch_outcome (gimple_seq *stmts, basic_block bb)
{
  tree taken = build_edge_predicate (stmts, EDGE_SUCC (bb, 0));

  return taken && TREE_CODE (taken) == SSA_NAME ? taken : NULL_TREE;
}

/* Append to STMTS the operation CODE on the variable PATH and CONSTANT, and
   return its result.  */
static tree
build_path_operation (gimple_seq *stmts, tree_code code, tree path,
                      int constant)
{
  tree result = make_ssa_name (TREE_TYPE (path));

  gimple_seq_add_stmt (stmts,
                       gimple_build_assign (result, code, path,
                                            build_word_constant (constant)));
  return result;
}

/* Shift the outcome of the branch that ends BB into the variable PATH.  */
static void
insert_path_update (basic_block bb, tree path)
{
  gimple_seq stmts = nullptr;
  tree taken = build_branch_outcome (&stmts, bb);

  if (!taken)
    return;

  tree shifted = build_path_operation (&stmts, MULT_EXPR, path, 2);
  gimple_seq_add_stmt (&stmts,
                       gimple_build_assign (path, PLUS_EXPR, shifted, taken));

  gimple_stmt_iterator gsi = gsi_last_bb (bb);
  gsi_insert_seq_before (&gsi, stmts, GSI_SAME_STMT);
}

/* Insert a history probe for the branch that ends BB, with its statistics at
   counter OFFSET and the path history in the variable PATH.  */
static void
insert_branch_history_probe (basic_block bb, size_t offset, tree path)
{
  gimple_seq stmts = nullptr;
  tree taken = build_branch_outcome (&stmts, bb);
  slow_path_asm probe;

  if (!taken)
    return;

  tree history = allocate_private_data (sizeof (sp_branch_history));
  tree thread_offset = build_thread_offset (&stmts);

  add_asm_operand (probe.outputs, "=&r", make_ssa_name (ptr_type_node));
  probe.add_address_input (history);
  add_asm_operand (probe.inputs, "r", thread_offset);
  add_asm_operand (probe.inputs, "r", taken);
  add_asm_operand (probe.inputs, "r",
                   build_path_operation (&stmts, BIT_AND_EXPR, path,
                                         (1 << SP_PATH_HISTORY_LENGTH) - 1));

  char *flush = probe.format_call (
      SP_SYMBOL_FLUSH_BRANCH_HISTORY,
      { history, build_counter_address (offset), thread_offset });
  probe.append_to (&stmts, sp_copy_string (count_down_text),
                   sp_format ("%s\n%s", shift_outcome_text, flush));
  free (flush);

  gimple_stmt_iterator gsi = gsi_last_bb (bb);
  gsi_insert_seq_before (&gsi, stmts, GSI_SAME_STMT);
}

void
add_branch_history_probes (const exported_function &function,
                           sp_probes &probes)
{
  char *roles = sp_find_history_roles (&function.graph);
  tree path = create_tmp_reg (long_long_unsigned_type_node, "path");

  for (int b = 0; b < function.graph.cfg.n_blocks; b++)
    {
      /* A probe would keep the call before a folded test from being a tail
         call.  */
      if (roles[b]
          && constant_condition_p (
              gsi_stmt (gsi_last_bb (function.blocks[b]))))
        continue;
      if (roles[b] & SP_HISTORY_SAMPLED)
        {
          insert_branch_history_probe (
              function.blocks[b],
              sp_get_branch_history_offset (&probes, probes.n_history_blocks),
              path);
          *SP_APPEND (probes.history_blocks, probes.n_history_blocks) = b;
        }
      if (roles[b] & SP_HISTORY_IN_PATH)
        insert_path_update (function.blocks[b], path);
    }
  if (probes.n_history_blocks > 0)
    gsi_insert_on_edge (single_succ_edge (ENTRY_BLOCK_PTR_FOR_FN (cfun)),
                        gimple_build_assign (path, build_word_constant (0)));
  free (roles);
}
