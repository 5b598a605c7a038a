/* Preservation of a switch's case probabilities across its lowering.  */

#ifndef SP_PLUGIN_ANNOTATE_CASE_PROBABILITIES_H
#define SP_PLUGIN_ANNOTATE_CASE_PROBABILITIES_H

#include "plugin/gcc/compat.h"

class case_probabilities
{
public:
  /* Save the probabilities of the switch that ends SWITCH_BLOCK.  */
  explicit case_probabilities (basic_block switch_block);

  /* Set the probabilities and counts of the decision tree that has replaced
     the switch, so that each case is as probable as before.  The blocks that
     lowering has created have indexes from FIRST_NEW_INDEX on.  */
  void restore (int first_new_index);

private:
  /* In both structures, PROBABILITY is relative to the execution of the
     switch.  GUESSED is the same by the probabilities that lowering left.  */
  struct case_target
  {
    double probability, guessed;
  };

  struct tree_edge
  {
    edge e;
    int parent; /* The index of the edge into E's source.  */
    double guessed, probability;
  };

  auto_vec<tree_edge> collect_tree_edges (int first_new_index);

  basic_block switch_block;
  profile_quality quality;
  hash_map<basic_block, case_target> targets;
};

#endif
