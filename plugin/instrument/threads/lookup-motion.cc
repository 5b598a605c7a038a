/* Speculative partial redundancy elimination of thread lookups, after inlining
   and all loop transformations.

   A call or a nonempty volatile asm kills the result of a lookup, because a
   coroutine may resume on another thread.  So no result needs a callee-saved
   register.

   At first the result is live into every block from which a lookup can be
   reached without a kill.  That hoists the lookups out of loops, but also out
   of rare paths.  Then each block stops being live-in if the lookups on its
   incoming edges would run at least as often as those that they replace.  The
   time is linear in the size of the function, for each distinct lookup.  */

#include "plugin/instrument/threads/lookup-motion.h"

#include "plugin/arguments.h"
#include "plugin/instrument/threads/lookups.h"
#include "plugin/instrument/threads/versioning.h"

namespace
{

enum class event
{
  NONE,
  LOOKUP,
  KILL
};

struct block_info
{
  event first_event, last_event;
  bool is_live_in;

  /* The probability of reaching a lookup before a kill, from the start.  */
  double use_probability;
};

/* The motion of the lookups that have the same result as one of them.  */
class lookup_motion
{
public:
  explicit lookup_motion (gasm *model);

  void find_live_blocks ();
  void estimate_use_probabilities ();
  void sink_lookups ();
  void rewrite_function ();

private:
  event classify_stmt (gimple *stmt) const;
  bool needs_lookup_p (edge e) const;
  bool profitable_live_in_p (basic_block bb) const;
  void insert_lookup (edge e, tree variable) const;
  void rewrite_block (basic_block bb, tree variable) const;

  gasm *model;
  auto_vec<block_info> blocks;
};

}

/* Return true if the thread lookups A and B have the same result.  In an LTO
   link, their texts may have different forms, or name different versions of
   the runtime.  */
static bool
equal_lookups_p (gasm *a, gasm *b)
{
  return gimple_asm_ninputs (a) == gimple_asm_ninputs (b)
         && (gimple_asm_ninputs (a) == 0
             || operand_equal_p (TREE_VALUE (gimple_asm_input_op (a, 0)),
                                 TREE_VALUE (gimple_asm_input_op (b, 0))))
         && strcmp (gimple_asm_string (a), gimple_asm_string (b)) == 0;
}

event
lookup_motion::classify_stmt (gimple *stmt) const
{
  if (gasm *lookup = get_movable_lookup (stmt))
    return equal_lookups_p (lookup, model) ? event::LOOKUP : event::NONE;
  return kills_lookup_p (stmt) ? event::KILL : event::NONE;
}

lookup_motion::lookup_motion (gasm *model) : model (model)
{
  basic_block bb;

  blocks.safe_grow_cleared (last_basic_block_for_fn (cfun));
  FOR_EACH_BB_FN (bb, cfun)
    for (gimple_stmt_iterator gsi = gsi_start_bb (bb); !gsi_end_p (gsi);
         gsi_next (&gsi))
      {
        block_info &block = blocks[bb->index];
        event current = classify_stmt (gsi_stmt (gsi));

        if (block.first_event == event::NONE)
          block.first_event = current;
        if (current != event::NONE)
          block.last_event = current;
      }
}

/* A block with an abnormal or EH predecessor is never live-in, because its
   incoming edges cannot get a lookup.  */
void
lookup_motion::find_live_blocks ()
{
  auto_vec<basic_block> worklist;
  basic_block bb;

  FOR_EACH_BB_FN (bb, cfun)
    if (blocks[bb->index].first_event == event::LOOKUP)
      worklist.safe_push (bb);
  while (!worklist.is_empty ())
    {
      bb = worklist.pop ();
      if (bb->index == ENTRY_BLOCK || blocks[bb->index].is_live_in
          || bb_has_abnormal_pred (bb) || bb_has_eh_pred (bb))
        continue;
      blocks[bb->index].is_live_in = true;
      for (edge e : bb->preds)
        if (blocks[e->src->index].first_event == event::NONE)
          worklist.safe_push (e->src);
    }
}

/* The second sweep propagates along back edges.  */
void
lookup_motion::estimate_use_probabilities ()
{
  auto_vec<int> order;

  order.safe_grow (n_basic_blocks_for_fn (cfun));
  order.truncate (post_order_compute (order.address (), false, false));
  for (int sweep = 0; sweep < 2; sweep++)
    for (int index : order)
      {
        block_info &block = blocks[index];
        double probability = block.first_event == event::LOOKUP;

        if (block.first_event == event::NONE)
          for (edge e : BASIC_BLOCK_FOR_FN (cfun, index)->succs)
            if (e->probability.initialized_p ())
              probability += blocks[e->dest->index].use_probability
                             * e->probability.to_reg_br_prob_base ()
                             / REG_BR_PROB_BASE;
        block.use_probability = block.is_live_in ? probability : 0;
      }
}

/* Return true if the result is live on edge E, but not available.  */
bool
lookup_motion::needs_lookup_p (edge e) const
{
  const block_info &source = blocks[e->src->index];

  return blocks[e->dest->index].is_live_in
         && source.last_event != event::LOOKUP
         && (source.last_event == event::KILL || !source.is_live_in);
}

/* Return true if BB, which is live-in, should remain so.  */
bool
lookup_motion::profitable_live_in_p (basic_block bb) const
{
  const block_info &block = blocks[bb->index];
  bool is_used = block.first_event == event::LOOKUP, is_available = false;
  double lookups_per_execution = 0;

  for (edge e : bb->succs)
    is_used |= blocks[e->dest->index].is_live_in;
  for (edge e : bb->preds)
    if (!needs_lookup_p (e))
      is_available = true;
    else if (e->count ().nonzero_p () && bb->count.nonzero_p ())
      lookups_per_execution
          += e->count ().to_sreal_scale (bb->count).to_double ();
  return is_used && is_available
         && (lookups_per_execution == 0
             || lookups_per_execution < block.use_probability);
}

void
lookup_motion::sink_lookups ()
{
  auto_vec<basic_block> worklist;
  auto_bitmap is_queued;
  basic_block bb;
  auto enqueue = [&] (basic_block candidate)
    {
      if (blocks[candidate->index].is_live_in
          && bitmap_set_bit (is_queued, candidate->index))
        worklist.safe_push (candidate);
    };

  FOR_EACH_BB_FN (bb, cfun)
    enqueue (bb);

  /* In FIFO order, a block with many edges is not checked for each one.  */
  for (unsigned i = 0; i < worklist.length (); i++)
    {
      bb = worklist[i];
      bitmap_clear_bit (is_queued, bb->index);
      if (profitable_live_in_p (bb))
        continue;
      blocks[bb->index].is_live_in = false;
      for (edge e : bb->succs)
        enqueue (e->dest);
      for (edge e : bb->preds)
        enqueue (e->src);
    }
}

/* Insert on edge E a lookup that sets VARIABLE.  */
void
lookup_motion::insert_lookup (edge e, tree variable) const
{
  gasm *lookup = as_a<gasm *> (gimple_copy (model));

  for (unsigned i = 0; i < gimple_asm_noutputs (lookup); i++)
    {
      tree &output = TREE_VALUE (gimple_asm_output_op (lookup, i));

      output = make_ssa_name (TREE_TYPE (output), lookup);
    }
  gsi_insert_on_edge (e, lookup);
  gsi_insert_on_edge (
      e, gimple_build_assign (variable, get_lookup_result (lookup)));
}

/* Replace each redundant lookup in BB by a copy of VARIABLE, and make the
   others set VARIABLE.  */
void
lookup_motion::rewrite_block (basic_block bb, tree variable) const
{
  bool is_available = blocks[bb->index].is_live_in;

  for (gimple_stmt_iterator gsi = gsi_start_bb (bb); !gsi_end_p (gsi);
       gsi_next (&gsi))
    {
      event current = classify_stmt (gsi_stmt (gsi));

      if (current == event::LOOKUP && is_available)
        replace_lookup (&gsi, variable);
      else if (current == event::LOOKUP)
        gsi_insert_after (
            &gsi,
            gimple_build_assign (
                variable, get_lookup_result (as_a<gasm *> (gsi_stmt (gsi)))),
            GSI_NEW_STMT);
      if (current != event::NONE)
        is_available = current == event::LOOKUP;
    }
}

/* The caller renames the new variable into SSA form.  */
void
lookup_motion::rewrite_function ()
{
  tree variable = create_tmp_reg (TREE_TYPE (get_lookup_result (model)));
  basic_block bb;

  FOR_EACH_BB_FN (bb, cfun)
    for (edge e : bb->preds)
      if (needs_lookup_p (e))
        insert_lookup (e, variable);
  FOR_EACH_BB_FN (bb, cfun)
    rewrite_block (bb, variable);
  gsi_commit_edge_inserts ();
}

/* Return a copy of one lookup of the current function for each distinct
   result.  */
static auto_vec<gasm *>
collect_distinct_lookups ()
{
  auto_vec<gasm *> models;
  basic_block bb;

  FOR_EACH_BB_FN (bb, cfun)
    for (gimple_stmt_iterator gsi = gsi_start_bb (bb); !gsi_end_p (gsi);
         gsi_next (&gsi))
      if (gasm *lookup = get_movable_lookup (gsi_stmt (gsi)))
        {
          bool is_new = true;

          for (gasm *model : models)
            is_new &= !equal_lookups_p (lookup, model);
          if (is_new)
            models.safe_push (as_a<gasm *> (gimple_copy (lookup)));
        }
  return models;
}

/* An LTO link does not know whether the compiles were instrumented.  */
bool
gate_lookup_motion ()
{
  return (instrumenting_p () || in_lto_p) && optimize;
}

unsigned
move_thread_lookups ()
{
  auto_vec<gasm *> models = collect_distinct_lookups ();

  for (gasm *model : models)
    {
      lookup_motion motion (model);

      motion.find_live_blocks ();
      motion.estimate_use_probabilities ();
      motion.sink_lookups ();
      motion.rewrite_function ();
    }
  if (!models.is_empty ())
    {
      update_ssa (TODO_update_ssa);
      version_for_threads ();
    }
  return 0;
}
