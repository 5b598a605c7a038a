/* Select the vectorizer's cost model for each loop.  GCC has one option per
   function, but calls targetm.vectorize.create_costs before it first reads
   that option for a loop.  A wrapper of this hook, in gcc/hooks.cc, calls
   select_loop_cost_model to set the option.  */

#include "plugin/gimple/loops/cost-model.h"

#include "plugin/function-info.h"

void
select_loop_cost_model (const class loop *loop)
{
  const function_info &info = get_function_info ();

  if (!info.cost_model_exempt_loops.is_empty ())
    flag_vect_cost_model
        = loop
                  && (loop->num >= info.first_exempt_loop_number
                      || info.cost_model_exempt_loops.contains (loop->num))
              ? info.original_cost_model
              : opt_for_fn (current_function_decl, flag_vect_cost_model);
}

bool
keep_vectorizer_options (class loop *loop, const vectorizer_options &original)
{
  if (!original.enabled)
    {
      loop->dont_vectorize = true;
      return flag_tree_loop_vectorize;
    }
  if (!has_vector_costs_hook || original.cost_model == flag_vect_cost_model)
    return false;

  function_info &info = get_function_info ();
  info.original_cost_model = original.cost_model;
  info.cost_model_exempt_loops.safe_push (loop->num);
  return true;
}

void
exempt_future_loops ()
{
  get_function_info ().first_exempt_loop_number = number_of_loops (cfun);
}

unsigned
restore_cost_model ()
{
  select_loop_cost_model (nullptr);
  get_function_info ().cost_model_exempt_loops.release ();
  return 0;
}
