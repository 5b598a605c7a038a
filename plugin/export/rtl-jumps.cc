/* Classification of RTL blocks and jumps, for dispatch threading.  rtl-jumps.h
   describes the graph.  */

#include "plugin/export/rtl-jumps.h"

#include "plugin/verify.h"

extern "C"
{
#include "ir/cfg.h"
#include "ir/graph.h"
#include "profile/verify.h"
#include "support/memory.h"
}

bool
asm_p (const rtx_insn *insn)
{
  return NONDEBUG_INSN_P (insn)
         && (GET_CODE (PATTERN (insn)) == ASM_INPUT
             || asm_noperands (PATTERN (insn)) >= 0);
}

bool
indirect_jump_p (const rtx_insn *insn)
{
  return tablejump_p (insn, nullptr, nullptr) || computed_jump_p (insn);
}

/* Return true if the condition of JUMP can be inverted.  JUMP is left
   unchanged.  */
static bool
invertible_p (rtx_insn *jump)
{
  bool valid = invert_jump_1 (as_a<rtx_jump_insn *> (jump), JUMP_LABEL (jump))
               && verify_changes (0);

  cancel_changes (0);
  return valid;
}

/* Return true if BB falls through, or ends in a jump that can be redirected
   and inverted.  */
static bool
redirectable_end_p (basic_block bb)
{
  rtx_insn *end = BB_END (bb);

  if (!JUMP_P (end))
    return single_succ_p (bb)
           && (single_succ_edge (bb)->flags & EDGE_FALLTHRU);
  if (!onlyjump_p (end) || !JUMP_LABEL (end) || !LABEL_P (JUMP_LABEL (end)))
    return false;
  if (simplejump_p (end))
    return BARRIER_P (next_nonnote_nondebug_insn (end));
  return any_condjump_p (end) && EDGE_COUNT (bb->succs) == 2
         && FALLTHRU_EDGE (bb)->dest != EXIT_BLOCK_PTR_FOR_FN (cfun)
         && invertible_p (end);
}

/* Return true if INSN must not be duplicated.  An asm may define a label, and
   a call may return twice.  */
static bool
cannot_duplicate_p (rtx_insn *insn)
{
  return CALL_P (insn) || RTX_FRAME_RELATED_P (insn) || asm_p (insn)
         || (targetm.cannot_copy_insn_p && targetm.cannot_copy_insn_p (insn));
}

/* Set BLOCK's size to the number of active insns in BB, and its flags.  */
static void
export_insns (sp_block &block, basic_block bb)
{
  rtx_insn *insn;

  FOR_BB_INSNS (bb, insn)
  if (NONDEBUG_INSN_P (insn))
    {
      block.size += active_insn_p (insn) && !simplejump_p (insn);
      if (cannot_duplicate_p (insn))
        block.flags |= SP_BLOCK_NO_DUPLICATE;
    }
}

/* Export FUNCTION's block B.  INDEXES maps GCC's block indexes to the
   graph's.  */
static void
export_block (exported_function &function, int b, const vec<int> &indexes)
{
  sp_graph &graph = function.graph;
  basic_block bb = function.blocks[b];
  bool has_code = bb->index >= NUM_FIXED_BLOCKS;
  bool indirect = has_code && indirect_jump_p (BB_END (bb));
  bool redirectable = !has_code || (!indirect && redirectable_end_p (bb));

  if (has_code)
    export_insns (graph.blocks[b], bb);
  if (!indirect && !redirectable)
    graph.blocks[b].flags |= SP_BLOCK_NO_DUPLICATE;
  for (edge e : bb->succs)
    {
      sp_edge_kind kind = indirect ? SP_EDGE_CASE
                          : redirectable && !(e->flags & EDGE_CROSSING)
                              ? SP_EDGE_UNCONDITIONAL
                              : SP_EDGE_ABNORMAL;

      sp_cfg_add_edge (&graph.cfg, b, indexes[e->dest->index], kind);
      function.edges.safe_push (e);
    }
}

void
export_jumps (exported_function &function)
{
  sp_graph &graph = function.graph;
  auto_vec<int> indexes;

  indexes.safe_grow (last_basic_block_for_fn (cfun));
  for (int b = 0; b < graph.cfg.n_blocks; b++)
    indexes[function.blocks[b]->index] = b;
  for (int b = 0; b < graph.cfg.n_blocks; b++)
    export_block (function, b, indexes);
  graph.edge_info = SP_NEW (sp_edge_info, graph.cfg.n_edges);
  sp_cfg_analyze (&graph.cfg);
  CHECKING_VERIFY (sp_verify_cfg, &graph.cfg);
}
