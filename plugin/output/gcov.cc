/* Export of the counts that -fprofile-use has read, as records for `emit='.  A
   record also has GCC's guessed probabilities, which reading the counts
   overwrites, so an earlier pass saves those.  */

#include "plugin/output/gcov.h"

#include "plugin/arguments.h"
#include "plugin/gcc/functions.h"
#include "plugin/output/files.h"
#include "plugin/unit-info.h"

extern "C"
{
#include "ir/cfg.h"
#include "ir/graph.h"
#include "profile/profile.h"
#include "profile/record.h"
}

/* A control statement, and the index of an edge among the successors of its
   block.  */
using successor_hash
    = pair_hash<nofree_ptr_hash<gimple>, int_hash<int, -1, -2>>;

/* The guessed probability of each such edge.  */
struct gcc_guess_table : hash_map<successor_hash, int>
{
};

/* Return the last statement of BB if that has several successors; else
   null.  */
static gimple *
get_branch_stmt (basic_block bb)
{
  return EDGE_COUNT (bb->succs) > 1 ? gsi_stmt (gsi_last_nondebug_bb (bb))
                                    : nullptr;
}

bool
gate_save_gcc_guesses ()
{
  return options.emit_directory && flag_branch_probabilities && profile_info
         && !flag_auto_profile && !seen_error ();
}

unsigned
save_gcc_guesses ()
{
  cgraph_node *node;
  basic_block bb;

  current_unit->gcc_guesses = new gcc_guess_table;
  FOR_EACH_DEFINED_FUNCTION (node)
    if (has_ssa_body_p (node))
      FOR_EACH_BB_FN (bb, DECL_STRUCT_FUNCTION (node->decl))
        if (gimple *branch = get_branch_stmt (bb))
          for (unsigned i = 0; i < EDGE_COUNT (bb->succs); i++)
            current_unit->gcc_guesses->put (
                { branch, i }, export_edge_probability (EDGE_SUCC (bb, i)));
  return 0;
}

/* Store the saved guesses for block B of FUNCTION in its RECORD.  */
static void
restore_guesses (sp_record &record, const exported_function &function, int b)
{
  basic_block bb = function.blocks[b];
  gimple *branch = get_branch_stmt (bb);
  hash_map<edge, int> successor_indexes;

  if (!branch)
    return;
  for (unsigned i = 0; i < EDGE_COUNT (bb->succs); i++)
    successor_indexes.put (EDGE_SUCC (bb, i), i);
  SP_FOR_EACH_SUCC (e, &function.graph.cfg, b)
    {
      const int *guess = current_unit->gcc_guesses->get (
          { branch, *successor_indexes.get (function.edges[e]) });
      record.edges[e].guess
          = guess ? *guess : SP_PROB_BASE / EDGE_COUNT (bb->succs);
    }
}

/* GCC stores the counts of blocks exactly, but those of edges only as
   probabilities.  */
static int64_t
get_edge_count (edge e)
{
  profile_count count
      = (single_pred_p (e->dest) ? e->dest->count : e->count ()).ipa ();

  return count.nonzero_p () ? count.to_gcov_type () : 0;
}

void
emit_gcov_counts (const exported_function &function)
{
  if (!current_unit->gcc_guesses)
    return;

  sp_profile &profile = get_emitted_profile ();
  sp_record record = sp_record_from_graph (&function.graph);

  for (int e = 0; e < record.cfg.n_edges; e++)
    record.edges[e].weight = get_edge_count (function.edges[e]);
  for (int b = SP_EXIT + 1; b < record.cfg.n_blocks; b++)
    restore_guesses (record, function, b);
  profile.gcov_runs = profile_info->runs;
  profile.gcov_max_count = profile_info->sum_max;
  sp_profile_add (&profile, record);
}
