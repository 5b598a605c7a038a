/* The facts that the passes share about one function.  */

#ifndef SP_PLUGIN_FUNCTION_INFO_H
#define SP_PLUGIN_FUNCTION_INFO_H

#include "plugin/gcc/compat.h"

extern "C"
{
#include "profile/record.h"
}

/* A temporary change of a block's count.  */
struct count_change
{
  profile_count original, raised;
};

class function_info
{
public:
  /* The facts behind these accessors are persistent: clones inherit them, and
     LTO streams them to the link.  */

  /* The entry count divided by the hot threshold, rounded to a power of two;
     0 if unknown.  Setting 0 has no effect.  */
  double get_hotness () const;
  void set_hotness (double hotness);

  /* Whether the function, or one inlined into it, had too many basic blocks
     at the early stage.  */
  bool too_large_p () const;
  void mark_too_large ();

  /* Whether it is in a cycle of the unit's or the profile's call graph.  */
  bool recursive_p () const;
  void mark_recursive ();

  /* Whether it may be in a cycle through code that neither of those has.  */
  bool reentrant_p () const;
  void mark_reentrant ();

  /* The number of values that are live at once at the early stage, or 0 if
     they fit in registers.  */
  int get_register_pressure () const;
  void set_register_pressure (int pressure);

  /* A set of the flags that ipa/pinning.cc defines.  */
  unsigned get_pin_reasons () const;
  void set_pin_reasons (unsigned reasons);

  /* Its position in the profile's function order, from 1; or 0.  */
  int get_order_position () const;
  void set_order_position (int position);

  /* The text of the function's settings from `tuning=', or null.  */
  const char *get_tuning () const;
  void set_tuning (const char *settings);

  /* Whether it is the AVX2 target clone of another function.  */
  bool target_clone_p () const;
  void mark_target_clone ();

  /* Whether it may be inlined even though it is interposable; see
     ipa/promotion/isolated-callees.cc.  */
  bool caller_independent_p () const;
  void mark_caller_independent ();

  /* Whether every callee that is inlined into it is in the baseline too.  */
  bool baseline_inlining_p () const;
  void mark_baseline_inlining ();

  /* Whether the LTO link is to raise its inlining limits.  */
  bool inline_limits_deferred_p () const;
  void defer_inline_limits ();

  /* The STRING_CST in which ipa/hotness.cc streams the predicted hotness of
     its calls, or null.  */
  tree get_call_hotness_table () const;
  void set_call_hotness_table (tree table);

  /* The identifiers of the functions whose code is in this one, or is affected
     by code in it, only because of the plugin's inlining in an LTO link.  */
  auto_vec<tree> get_extra_inlined_names () const;
  void add_extra_inlined_name (tree name);

  /* The remaining facts are transient: they hold for one declaration in one
     compiler process.  */

  /* Whether the early stage has given it a profile, and from which source.  */
  bool has_profile = false;
  sp_profile_source profile_source = {};

  /* Whether the IPA inliner has inlined other functions into it.  */
  bool has_inlined_callees = false;

  /* Whether it is the default clone of a dispatcher that sends it the calls
     with a low trip count, to which its profile therefore does not apply.  */
  bool handles_short_calls = false;

  /* Whether plain GCC would assume that it runs only once, and so optimize all
     its conditional code for size.  */
  bool runs_once = false;

  /* Whether keep_blocks_hot has marked it hot, and its previous frequency.  */
  bool marked_hot = false;
  node_frequency original_frequency = NODE_FREQUENCY_NORMAL;

  /* The counts that are raised for the duration of a GCC pass, or null.  */
  hash_map<basic_block, count_change> *raised_counts = nullptr;

  /* Whether the plugin has had a loop unrolled, peeled or copied for scalar
     promotion.  */
  bool has_duplicated_loops = false;

  /* Whether it has a loop that is hot enough for `peel'.  */
  bool peeling_planned = false;

  /* While sinking is inhibited, the probability of each candidate's condition;
     otherwise null.  */
  hash_map<gimple *, profile_probability> *saved_probabilities = nullptr;

  /* The state of ifcvt/threading-barriers.cc.  */
  bool has_threading_barriers = false;
  bool rtl_threading_disabled = false;

  /* Whether a hot loop waits for the vectorizer to get its superblock loop,
     and the numbers of the loops that do not.  */
  bool superblock_loops_deferred = false;
  vec<int> early_superblock_loops = vNULL;

  /* The loops that keep the original vectorizer cost model: those with the
     listed numbers, and all from a first number on.  */
  vec<int> cost_model_exempt_loops = vNULL;
  int first_exempt_loop_number = INT_MAX;
  vect_cost_model original_cost_model = VECT_COST_MODEL_DEFAULT;

  /* Whether targetm.loop_unroll_adjust is bypassed for its loops.  */
  bool ignores_target_unroll_limit = false;

  /* Whether the plugin has run GCC's switch lowering on it.  */
  bool switches_lowered = false;

private:
  friend function_info &get_function_info (tree fndecl);

  tree decl = NULL_TREE;
};

/* Return the information on FNDECL, which must not be null.  The reference
   stays valid for the rest of the compilation.  */
function_info &get_function_info (tree fndecl = current_function_decl);

#endif
