/* Export of the current function's RTL for block placement and alignment: the
   size in bytes and the frequency of each block, and the flow on each
   edge.  */

#include "plugin/export/machine-cfg.h"

#include "plugin/annotate/function-profile.h"
#include "plugin/export/rtl-jumps.h"
#include "plugin/verify.h"

extern "C"
{
#include "ir/cfg.h"
#include "optimize/layout/verify-layout.h"
#include "support/memory.h"
}

static sp_edge_kind
classify_edge (edge e)
{
  rtx_insn *last = BB_END (e->src);

  if (e->flags & EDGE_EH)
    return SP_EDGE_THROW;
  if (e->flags & EDGE_ABNORMAL)
    return SP_EDGE_ABNORMAL;
  if (e->flags & EDGE_CROSSING)
    return SP_EDGE_CASE;
  if (JUMP_P (last) && any_condjump_p (last))
    return e->flags & EDGE_FALLTHRU ? SP_EDGE_FALSE : SP_EDGE_TRUE;
  return e->flags & EDGE_FALLTHRU ? SP_EDGE_UNCONDITIONAL : SP_EDGE_CASE;
}

/* Return COUNT relative to the count of the entry block.  */
static double
count_to_frequency (profile_count count)
{
  profile_count entry = ENTRY_BLOCK_PTR_FOR_FN (cfun)->count;

  return count.nonzero_p () ? count.to_sreal_scale (entry).to_double () : 0;
}

/* Return the frequency of BB.  GCC 16 gives a block that is merged with a copy
   of the epilogue the count of the whole epilogue; the count of its incoming
   edge is still correct.  */
static double
get_block_frequency (basic_block bb)
{
  const double max_plausible_ratio = 16;
  double frequency = count_to_frequency (bb->count);

  if (!single_pred_p (bb) || EDGE_COUNT (single_pred (bb)->succs) != 2)
    return frequency;

  double incoming = count_to_frequency (single_pred_edge (bb)->count ());
  return incoming > 0 && frequency > max_plausible_ratio * incoming
             ? incoming
             : frequency;
}

static bool
asm_goto_edge_p (edge e)
{
  return e->src->index != ENTRY_BLOCK && JUMP_P (BB_END (e->src))
         && asm_p (BB_END (e->src));
}

/* Return true if the insns from INSN up to END have a label whose address is
   taken.  If nothing jumps to such a label, it has become a note.  */
static bool
has_address_taken_label_p (const rtx_insn *insn, const rtx_insn *end)
{
  for (; insn != end; insn = NEXT_INSN (insn))
    if ((LABEL_P (insn)
         || (NOTE_P (insn) && NOTE_KIND (insn) == NOTE_INSN_DELETED_LABEL))
        && LABEL_PRESERVE_P (insn))
      return true;
  return false;
}

/* Return the size, frequency and partition of BB.  Pin it to its section if it
   involves exception tables, label addresses or an asm, which all assume
   distances within one section.  */
static sp_machine_block
export_block (basic_block bb)
{
  sp_machine_block block = {};
  rtx_insn *insn;
  edge_iterator ei;
  edge e;

  block.frequency = get_block_frequency (bb);
  block.partition = BB_PARTITION (bb) == BB_COLD_PARTITION ? SP_PARTITION_COLD
                                                           : SP_PARTITION_MAIN;
  block.pinned
      = has_abnormal_or_eh_outgoing_edge_p (bb)
        || has_address_taken_label_p (BB_HEADER (bb), nullptr)
        || has_address_taken_label_p (BB_HEAD (bb), NEXT_INSN (BB_END (bb)))
        || has_address_taken_label_p (BB_FOOTER (bb), nullptr);
  FOR_EACH_EDGE (e, ei, bb->preds)
    block.pinned |= (e->flags & EDGE_COMPLEX) || asm_goto_edge_p (e);
  FOR_BB_INSNS (bb, insn)
  if (NONDEBUG_INSN_P (insn))
    {
      block.size += get_attr_min_length (insn);
      block.pinned |= asm_p (insn);
    }
  return block;
}

/* Add to the block sizes of FUNCTION the extra bytes of each jump that is out
   of range of an 8-bit displacement.  */
static void
add_long_jump_sizes (exported_machine_cfg &function)
{
  sp_machine_cfg &code = function.code;
  int *offsets = sp_compute_block_offsets (&code);

  for (int e = 0; e < code.cfg.n_edges; e++)
    {
      const sp_edge &edge = code.cfg.edges[e];
      rtx_insn *last = BB_END (function.blocks[edge.src]);

      if (JUMP_P (last)
          && JUMP_LABEL (last) == BB_HEAD (function.blocks[edge.dest])
          && (CROSSING_JUMP_P (last)
              || abs (offsets[edge.dest] - offsets[edge.src + 1]) > INT8_MAX))
        code.blocks[edge.src].size
            += get_attr_length (last) - get_attr_min_length (last);
    }
  free (offsets);
}

bool
machine_cfg_exportable_p ()
{
  basic_block entry = ENTRY_BLOCK_PTR_FOR_FN (cfun);

  return entry->count.nonzero_p () && !optimize_function_for_size_p (cfun)
         && n_basic_blocks_for_fn (cfun) > NUM_FIXED_BLOCKS
         && BB_PARTITION (entry->next_bb) != BB_COLD_PARTITION;
}

exported_machine_cfg::exported_machine_cfg () : code ()
{
  auto_vec<int> indexes;
  basic_block bb;
  edge_iterator ei;
  edge e;

  indexes.safe_grow (last_basic_block_for_fn (cfun));
  code.blocks = SP_NEW (sp_machine_block, n_basic_blocks_for_fn (cfun));
  code.flow = SP_NEW (double, n_edges_for_fn (cfun));
  code.hotness = get_current_hotness ();
  FOR_EACH_BB_FN (bb, cfun)
    {
      indexes[bb->index] = code.cfg.n_blocks;
      code.blocks[code.cfg.n_blocks++] = export_block (bb);
      blocks.safe_push (bb);
    }
  FOR_EACH_BB_FN (bb, cfun)
    FOR_EACH_EDGE (e, ei, bb->succs)
      if (e->dest != EXIT_BLOCK_PTR_FOR_FN (cfun))
        {
          int index
              = sp_cfg_add_edge (&code.cfg, indexes[bb->index],
                                 indexes[e->dest->index], classify_edge (e));

          /* Jump tables and computed jumps have lost their probabilities.  */
          code.flow[index] = count_to_frequency (
              EDGE_COUNT (bb->succs) > 2 && single_pred_p (e->dest)
                  ? e->dest->count
                  : e->count ());
        }
  sp_cfg_index (&code.cfg);
  add_long_jump_sizes (*this);
  CHECKING_VERIFY (sp_verify_machine_cfg, &code);
}

exported_machine_cfg::~exported_machine_cfg () { sp_machine_cfg_free (&code); }
