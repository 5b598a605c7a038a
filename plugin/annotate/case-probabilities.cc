/* Preservation of a switch's case probabilities across its lowering.

   Lowering turns a switch into a decision tree of comparisons, bit tests and
   jump tables.  Several leaves may lead to one case, the default in
   particular; they divide its probability in the ratio of GCC's guesses.  A
   bottom-up pass then gives each inner edge the sum of the leaves below it,
   and a top-down pass turns the sums into branch probabilities and counts.  */

#include "plugin/annotate/case-probabilities.h"

#include "plugin/gcc/probability.h"

extern "C"
{
#include "ir/cfg.h"
#include "optimize/params.h"
}

case_probabilities::case_probabilities (basic_block switch_block)
    : switch_block (switch_block), quality (ADJUSTED)
{
  for (edge e : switch_block->succs)
    {
      targets.put (e->dest, { to_double (e->probability), 0 });
      quality = MIN (quality, e->probability.quality ());
    }
}

/* Return the edges of the decision tree, each after its parent.  The first is
   a dummy for the entry into the switch block.  */
auto_vec<case_probabilities::tree_edge>
case_probabilities::collect_tree_edges (int first_new_index)
{
  auto_vec<tree_edge> edges;

  edges.safe_push ({ nullptr, SP_NONE, 1, 0 });
  for (int i = 0; i < (int)edges.length (); i++)
    {
      basic_block bb = i == 0 ? switch_block : edges[i].e->dest;
      double guessed = edges[i].guessed;

      if (i > 0 && (bb->index < first_new_index || !single_pred_p (bb)))
        targets.get_or_insert (bb).guessed += guessed;
      else
        for (edge e : bb->succs)
          {
            /* An edge that GCC guesses is never taken may be the only one to a
               case, so it gets a minimum.  */
            double probability = e->probability.initialized_p ()
                                     ? to_double (e->probability)
                                     : 1.0 / bb->succs->length ();

            probability
                = MAX (probability, sp_params.switch_min_guessed_probability);
            edges.safe_push ({ e, i, guessed * probability, 0 });
          }
    }
  return edges;
}

void
case_probabilities::restore (int first_new_index)
{
  auto_vec<tree_edge> edges = collect_tree_edges (first_new_index);

  for (int i = edges.length () - 1; i > 0; i--)
    {
      tree_edge &node = edges[i];
      const case_target *target = targets.get (node.e->dest);

      if (target && target->guessed > 0)
        node.probability
            = target->probability * node.guessed / target->guessed;
      edges[node.parent].probability += node.probability;
    }
  for (unsigned i = 1; i < edges.length (); i++)
    {
      const tree_edge &node = edges[i];
      double parent_probability = edges[node.parent].probability;

      if (parent_probability > 0 && !single_succ_p (node.e->src))
        node.e->probability
            = from_double (node.probability / parent_probability, quality);
      if (!targets.get (node.e->dest))
        node.e->dest->count = switch_block->count.apply_probability (
            from_double (node.probability, quality));
    }
}
