/* Selection of the vectorizer's cost model for individual loops.  */

#ifndef SP_PLUGIN_GIMPLE_LOOPS_COST_MODEL_H
#define SP_PLUGIN_GIMPLE_LOOPS_COST_MODEL_H

#include "plugin/gcc/compat.h"

/* The vectorizer's options for the current function, at construction.  */
struct vectorizer_options
{
  bool enabled = flag_tree_loop_vectorize;
  vect_cost_model cost_model = flag_vect_cost_model;

  void
  allow_vector_epilogues ()
  {
    if (cost_model == VECT_COST_MODEL_VERY_CHEAP)
      cost_model = VECT_COST_MODEL_CHEAP;
  }
};

/* Make the vectorizer use the ORIGINAL options for LOOP, although the plugin
   has since changed those of the current function.  Return whether that makes
   a difference.  */
bool keep_vectorizer_options (class loop *loop,
                              const vectorizer_options &original);

/* After keep_vectorizer_options, make the original cost model apply also to
   the loops that are created later, which may be copies of an exempt one.  */
void exempt_future_loops ();

/* A pass after the vectorizer.  Undo keep_vectorizer_options.  */
unsigned restore_cost_model ();

/* Set flag_vect_cost_model for LOOP or, if LOOP is null, for the rest of the
   current function.  The vectorizer calls this through a target hook.  */
void select_loop_cost_model (const class loop *loop);

#endif
