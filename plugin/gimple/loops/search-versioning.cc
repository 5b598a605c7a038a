/* Version a binary search that is about to be if-converted.  Training has
   shown a small array, but in a large one conditional moves would serialize
   the cache misses.  So a test of the initial range selects a copy of the loop
   that is left to GCC.  The test leaks nothing new, because the range
   determines the addresses of the search.  */

#include "plugin/gimple/loops/search-versioning.h"

#include "plugin/gcc/regions.h"
#include "plugin/ifcvt/tagged-probability.h"

/* Return the only edge by which the loop of BLOCKS is entered at HEADER, or
   null.  */
static edge
find_single_entry_edge (basic_block header, const vec<basic_block> &blocks)
{
  edge entry = nullptr;

  for (edge e : header->preds)
    if (!blocks.contains (e->src)
        && (std::exchange (entry, e) || (e->flags & EDGE_COMPLEX)))
      return nullptr;
  return entry;
}

/* Append to SEQ the test of whether the size of RANGE on the edge ENTRY
   exceeds its maximum, and return the result.  */
static tree
build_size_test (const exported_function &function,
                 const sp_search_range &range, edge entry, gimple_seq *seq)
{
  tree type = uint64_type_node, size = build_zero_cst (type);

  for (int bound : range.bounds)
    if (bound != SP_NONE)
      {
        tree value = PHI_ARG_DEF_FROM_EDGE (function.stmts[bound], entry);

        if (POINTER_TYPE_P (TREE_TYPE (value)))
          value = gimple_convert (seq, pointer_sized_int_node,
                                  unshare_expr (value));
        size = gimple_build (seq, MINUS_EXPR, type,
                             gimple_convert (seq, type, value), size);
      }

  /* SIZE may have either sign.  */
  tree biased = gimple_build (seq, PLUS_EXPR, type, size,
                              build_int_cst (type, range.max_size));
  return gimple_build (seq, GT_EXPR, boolean_type_node, biased,
                       build_int_cst (type, 2 * range.max_size));
}

/* Keep the plugin from if-converting the branches of BLOCKS.  */
static void
clear_unpredictable_tags (const vec<basic_block> &blocks)
{
  const double even = 0.5;

  for (basic_block bb : blocks)
    if (tagged_unpredictable_p (bb))
      tag_branch (EDGE_SUCC (bb, 0), EDGE_SUCC (bb, 1), &even);
}

sp_failure_reason
limit_search_range (const exported_function &function,
                    const sp_search_range &range)
{
  basic_block header = function.blocks[range.header];
  auto_vec<basic_block> blocks;
  gimple_seq seq = nullptr;

  SP_FOR_EACH_REGION_BLOCK (b, &function.graph.cfg, range.header)
    blocks.safe_push (function.blocks[b]);

  edge entry = find_single_entry_edge (header, blocks);
  if (!entry || header->loop_father->header != header)
    return sp_reject ("the search has several entry edges");

  tree is_large = build_size_test (function, range, entry, &seq);
  if (TREE_CODE (is_large) == INTEGER_CST)
    {
      gimple_seq_discard (seq);
      return integer_zerop (is_large)
                 ? sp_accept ()
                 : sp_reject ("the search may miss the cache");
    }
  gimple_seq_add_stmt (&seq, gimple_build_cond (NE_EXPR, is_large,
                                                boolean_false_node, nullptr,
                                                nullptr));
  free_dominance_info (CDI_DOMINATORS);
  clear_unpredictable_tags (version_region (
      entry, blocks, seq, profile_probability::very_unlikely ()));
  update_ssa (TODO_update_ssa);
  free_dominance_info (CDI_DOMINATORS);
  return sp_accept ();
}
