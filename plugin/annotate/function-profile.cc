/* Conversion between sp_function_profile and the profile in GCC's IL.

   Writing sets the edge probabilities, tagged on if-conversion candidates, and
   then the block counts on the scale of optimize/annotation/block-counts.h.
   Reading recovers probabilities, frequencies and hotness from the IL, so the
   late passes need no other data, even in an LTO link.  */

#include "plugin/annotate/function-profile.h"

#include "plugin/annotate/trip-estimates.h"
#include "plugin/arguments.h"
#include "plugin/function-info.h"
#include "plugin/gating.h"
#include "plugin/gcc/hooks.h"
#include "plugin/gcc/probability.h"
#include "plugin/ifcvt/tagged-probability.h"
#include "plugin/ipa/hotness.h"
#include "plugin/output/remarks.h"
#include "plugin/verify.h"

extern "C"
{
#include "ir/analysis/frequency.h"
#include "ir/analysis/ifcvt-candidates.h"
#include "ir/cfg.h"
#include "ir/graph.h"
#include "ir/verify.h"
#include "optimize/annotation/block-counts.h"
#include "optimize/ifcvt/regions.h"
#include "optimize/ifcvt/unpredictable-branches.h"
#include "optimize/ipa/inliner-setup.h"
#include "optimize/params.h"
#include "optimize/transformations.h"
#include "predictor/model.h"
#include "support/memory.h"
}

/* GCC's hot threshold, below every whole-program count that is written.  */
static const gcov_type gcc_hot_threshold = 2;

bool
gcc_has_feedback_p ()
{
  return (flag_branch_probabilities && !synthetic_profile_info_p ())
         || flag_auto_profile;
}

void
finish_whole_program_counts ()
{
  if (!synthetic_profile_info_p ())
    return;

  /* The inliner asserts that this flag is set if there are such counts.  */
  flag_branch_probabilities = 1;

  /* GCC restores these options whenever it leaves a function.  */
  optimization_default_node = optimization_current_node
      = build_optimization_node (&global_options, &global_options_set);
}

/* Write the probabilities of the edges out of block B.  If IS_CANDIDATE, its
   branch is an if-conversion candidate, and gets a tagged probability.  */
static void
write_probabilities (const exported_function &function,
                     const sp_function_profile &profile, int b,
                     bool is_candidate)
{
  const sp_cfg *cfg = &function.graph.cfg;
  int first = cfg->first_succ[b];
  profile_quality quality = profile.counted[b] ? ADJUSTED : GUESSED;
  bool changed = tagged_branch_p (function.blocks[b]);

  SP_FOR_EACH_SUCC (e, cfg, b)
    changed |= profile.probability[e]
               != (double)function.graph.edge_info[e].guess / SP_PROB_BASE;

  if (changed && !is_candidate)
    SP_FOR_EACH_SUCC (e, cfg, b)
      if (profile.probability[e] > 0)
        function.edges[e]->probability
            = from_double (profile.probability[e], quality);

  sp_ifcvt_region region;
  if (sp_unpredictable_branch_p (&function.graph, &profile, b)
      && transformation_requested_p (SP_TRANSFORM_IF_CONVERSION)
      && (is_candidate
          || sp_find_split_loop_region (&function.graph, b, &region)))
    tag_unpredictable_branch (function.edges[first],
                              function.edges[first + 1]);
  else if (is_candidate && sp_branch_p (cfg, b))
    tag_branch (function.edges[first], function.edges[first + 1],
                changed ? &profile.probability[first] : nullptr);
  if (profile.miss_rate[b] > 0)
    tag_miss_rate (function.edges[first], function.edges[first + 1],
                   profile.miss_rate[b]);
}

/* Return a new array of the block frequencies that follow from the visible
   probabilities.  They differ from those of PROFILE in the arms of
   if-conversion candidates, which CANDIDATE_FLAGS marks.  */
static double *
compute_visible_frequencies (const exported_function &function,
                             const sp_function_profile &profile,
                             const char *candidate_flags)
{
  const sp_cfg *cfg = &function.graph.cfg;
  double *frequency = SP_NEW (double, cfg->n_blocks);

  for (int i = 0; i < cfg->n_reachable; i++)
    {
      int b = cfg->order[i];
      if (candidate_flags[b] & SP_IFCVT_ARM)
        SP_FOR_EACH_PRED (e, cfg, b)
          frequency[b] += frequency[cfg->edges[e].src]
                          * to_double (function.edges[e]->probability);
      else
        frequency[b] = profile.frequency[b];
    }
  return frequency;
}

/* Write the counts of blocks with FREQUENCY: whole-program counts for HOTNESS,
   or local counts if that is 0.  */
static void
write_counts (const exported_function &function, const double *frequency,
              double hotness)
{
  bool whole_program = hotness > 0;
  int n_blocks = function.graph.cfg.n_blocks;
  double *counts = sp_compute_block_counts (frequency, n_blocks, hotness);

  for (int b = 0; b < n_blocks; b++)
    {
      basic_block bb = function.blocks[b];

      /* GCC's count of zero stays, unless the block was measured to run.  */
      if (bb->count == profile_count::zero ()
          && (!whole_program || frequency[b] == 0))
        continue;
      bb->count = profile_count::from_gcov_type (
          (gcov_type)counts[b], whole_program ? ADJUSTED : GUESSED_LOCAL);
    }
  free (counts);
  update_max_bb_count ();
}

void
write_local_counts (const exported_function &function)
{
  double *probability = sp_get_guessed_probabilities (&function.graph);
  double *frequency
      = sp_propagate_frequencies (&function.graph.cfg, probability, nullptr);

  write_counts (function, frequency, 0);
  free (frequency);
  free (probability);
}

/* Raise the FREQUENCY of each block with a call, so that the inliner finds the
   call cold only if it would by GCC's own guess.  GCC recomputes local counts
   from the probabilities after inlining.  */
static void
keep_calls_hot (const exported_function &function, double *frequency)
{
  const sp_graph &graph = function.graph;
  profile_count entry = function.blocks[SP_ENTRY]->count;

  for (int s = 0; s < graph.n_stmts; s++)
    {
      int b = graph.stmts[s].block;
      profile_count guess = function.blocks[b]->count;

      if (graph.stmts[s].opcode == SP_OP_CALL && guess.nonzero_p ()
          && entry.nonzero_p ())
        frequency[b] = MAX (
            frequency[b],
            sp_get_min_call_frequency (
                &graph.cfg, b, guess.to_sreal_scale (entry).to_double ()));
    }
}

void
write_function_profile (const exported_function &function,
                        const sp_function_profile &profile, bool whole_program)
{
  char *candidate_flags
      = sp_find_ifcvt_candidates (&function.graph, SP_BEFORE_INLINING);

  for (int b = 0; b < function.graph.cfg.n_blocks; b++)
    if (sp_n_succs (&function.graph.cfg, b) > 1)
      write_probabilities (function, profile, b,
                           (candidate_flags[b] & SP_IFCVT_TEST)
                               || tagged_branch_p (function.blocks[b]));

  double *frequency
      = compute_visible_frequencies (function, profile, candidate_flags);
  if (!whole_program)
    keep_calls_hot (function, frequency);
  write_counts (function, frequency, whole_program ? profile.hotness : 0);
  free (frequency);
  free (candidate_flags);
  get_function_info ().set_hotness (profile.hotness);
  record_call_hotness (function, profile);
  if (whole_program)
    {
      install_synthetic_profile_info ();
      set_hot_bb_threshold (gcc_hot_threshold);
      profile_status_for_fn (cfun) = PROFILE_READ;
      cgraph_node::get (current_function_decl)->frequency = NODE_FREQUENCY_HOT;
    }

  /* An LTO link may lack the plugin.  It can inline this function into one
     with whole-program counts.  */
  if (whole_program || (flag_generate_lto && options.profile_path))
    record_trip_estimates (sp_params.min_trip_estimate_for_vectorizer);
}

double
get_function_hotness (tree fndecl, profile_count count)
{
  profile_count entry_count = count.ipa ();

  if (!entry_count.nonzero_p ())
    return get_function_info (fndecl).get_hotness ();
  return (double)entry_count.to_gcov_type ()
         / (flag_profile_use || flag_auto_profile
                ? MAX ((double)get_hot_bb_threshold (), 1)
                : (double)SP_HOT_COUNT);
}

sp_function_profile
read_function_profile (const exported_function &function)
{
  const sp_cfg *cfg = &function.graph.cfg;
  sp_function_profile profile = sp_make_guessed_profile (&function.graph);
  profile_count entry = function.blocks[SP_ENTRY]->count;

  profile.frequency = SP_NEW (double, cfg->n_blocks);
  for (int b = 0; b < cfg->n_blocks; b++)
    {
      basic_block bb = function.blocks[b];

      /* A tagged probability may have been decoded since the export.  */
      SP_FOR_EACH_SUCC (e, cfg, b)
        if (function.edges[e]->probability.initialized_p ()
            && !tagged_branch_p (bb))
          profile.probability[e] = to_double (function.edges[e]->probability);
      if (entry.nonzero_p () && bb->count.nonzero_p ())
        profile.frequency[b] = bb->count.to_sreal_scale (entry).to_double ();

      /* A random profile is meant to trigger every transformation.  */
      if (bb->count.reliable_p () || options.model.kind == SP_MODEL_RANDOM)
        profile.confidence[b] = 1;
    }
  profile.hotness = get_current_hotness ();
  CHECKING_VERIFY (sp_verify_function_profile, &function.graph, &profile);
  return profile;
}

void
read_miss_rates (const exported_function &function,
                 sp_function_profile &profile)
{
  for (int b = 0; b < function.graph.cfg.n_blocks; b++)
    profile.miss_rate[b] = get_tagged_miss_rate (function.blocks[b]);
}

void
dump_function_profile (const exported_function &function,
                       const sp_function_profile &profile, const char *source)
{
  const sp_cfg *cfg = &function.graph.cfg;

  dump_printf_loc (
      MSG_NOTE, get_function_location (), "staticprof: %s weights for %s%s\n",
      source, function_name (cfun),
      sp_get_max_hotness (&profile, &function.graph) >= 1 ? ", which is hot"
                                                          : "");
  if (!dump_file)
    return;
  for (int b = 0; b < cfg->n_blocks; b++)
    {
      int line = function.graph.blocks[b].line, e = cfg->first_succ[b];

      if (sp_branch_p (cfg, b))
        fprintf (dump_file,
                 "  line %d: true %.2f%% (GCC: %.2f%%), confidence %.0f%%\n",
                 line, 100 * profile.probability[e],
                 100.0 * function.graph.edge_info[e].guess / SP_PROB_BASE,
                 100 * profile.confidence[b]);
      if (sp_loop_header_p (cfg, b))
        fprintf (dump_file, "  line %d: loop of %.1f trips\n", line,
                 sp_get_expected_trip_count (&profile, cfg, b));
    }
}
