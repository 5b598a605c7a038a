/* Export of the current function's CFG: its blocks, its edges with GCC's
   probabilities, switch cases, proven trip counts and source locations.  The
   constructor of exported_function also runs the other exporters in this
   directory.  Nothing exported depends on debug statements, addresses or the
   build directory.  */

#include "plugin/export/export.h"

#include "plugin/export/identity.h"
#include "plugin/export/name-table.h"
#include "plugin/export/origins.h"
#include "plugin/export/rtl-jumps.h"
#include "plugin/export/statements.h"
#include "plugin/gcc/probability.h"
#include "plugin/ifcvt/tagged-probability.h"
#include "plugin/verify.h"

extern "C"
{
#include "ir/cfg.h"
#include "profile/verify.h"
#include "support/memory.h"
}

/* Return the kind of E, whose source block ends in LAST.  LAST may be
   null.  */
static sp_edge_kind
classify_edge (edge e, const gimple *last)
{
  if (e->flags & EDGE_ABNORMAL)
    return SP_EDGE_ABNORMAL;
  if (e->flags & EDGE_EH)
    return SP_EDGE_THROW;
  if (last && gimple_code (last) == GIMPLE_COND)
    return e->flags & EDGE_TRUE_VALUE ? SP_EDGE_TRUE : SP_EDGE_FALSE;
  if (last && gimple_code (last) == GIMPLE_SWITCH)
    return SP_EDGE_CASE;
  return SP_EDGE_UNCONDITIONAL;
}

static gimple *
get_last_nondebug_stmt (basic_block bb)
{
  return bb->index < NUM_FIXED_BLOCKS ? nullptr
                                      : gsi_stmt (gsi_last_nondebug_bb (bb));
}

/* Order the successors of a block: a true edge first, abnormal and EH edges
   last, and otherwise by destination.  INDEXES maps GCC's block indexes to the
   graph's.  */
static int
compare_edges (const void *first, const void *second, void *indexes)
{
  edge a = *(const edge *)first, b = *(const edge *)second;
  int order
      = SP_COMPARE (b->flags & EDGE_TRUE_VALUE, a->flags & EDGE_TRUE_VALUE);

  if (order == 0)
    order = SP_COMPARE (a->flags & EDGE_COMPLEX, b->flags & EDGE_COMPLEX);
  return order ? order
               : SP_COMPARE (((int *)indexes)[a->dest->index],
                             ((int *)indexes)[b->dest->index]);
}

int
export_edge_probability (edge e)
{
  if (!e->probability.initialized_p ())
    return SP_PROB_BASE / e->src->succs->length ();
  if (get_raw_probability (e->probability) == 0)
    return 0;

  double probability = to_double (e->probability), decoded;
  if (decode_branch_probability (e->src, &decoded))
    probability = e == EDGE_SUCC (e->src, 0) ? decoded : 1 - decoded;
  return MAX ((int)(probability * SP_PROB_BASE + 0.5), 1);
}

static int
clamp_to_int (const widest_int &value)
{
  return wi::smax (wi::smin (value, INT_MAX), INT_MIN).to_shwi ();
}

/* Set the case values of the edges of STMT, and mark its default edge.
   EDGE_TO maps each destination to its edge in GRAPH.  */
static void
export_cases (sp_graph &graph, gswitch *stmt,
              hash_map<basic_block, int> &edge_to)
{
  for (unsigned i = 0; i < gimple_switch_num_labels (stmt); i++)
    {
      tree label = gimple_switch_label (stmt, i);
      int e = *edge_to.get (gimple_switch_label_bb (cfun, stmt, i));
      sp_edge_info &info = graph.edge_info[e];

      if (!CASE_LOW (label))
        {
          graph.cfg.edges[e].kind = SP_EDGE_DEFAULT;
          continue;
        }
      widest_int low = wi::to_widest (CASE_LOW (label));
      widest_int high = wi::to_widest (CASE_HIGH (label) ? CASE_HIGH (label)
                                                         : CASE_LOW (label));
      if (info.n_values == 0)
        info.low_value = clamp_to_int (low);
      info.n_values = clamp_to_int (high - low + 1 + info.n_values);
    }
}

static void
export_edges (exported_function &function)
{
  sp_graph &graph = function.graph;
  auto_vec<int> indexes;
  auto_vec<edge> succs;

  indexes.safe_grow (last_basic_block_for_fn (cfun));
  for (int b = 0; b < graph.cfg.n_blocks; b++)
    indexes[function.blocks[b]->index] = b;
  graph.edge_info = SP_NEW (sp_edge_info, n_edges_for_fn (cfun));

  for (int b = 0; b < graph.cfg.n_blocks; b++)
    {
      basic_block bb = function.blocks[b];
      gimple *last = get_last_nondebug_stmt (bb);
      int first = graph.cfg.n_edges;

      succs.truncate (0);
      for (edge e : bb->succs)
        succs.safe_push (e);
      succs.sort (compare_edges, indexes.address ());
      for (edge e : succs)
        {
          int index = sp_cfg_add_edge (&graph.cfg, b, indexes[e->dest->index],
                                       classify_edge (e, last));
          graph.edge_info[index].guess = export_edge_probability (e);
          function.edges.safe_push (e);
        }
      if (gswitch *stmt = safe_dyn_cast<gswitch *> (last))
        {
          hash_map<basic_block, int> edge_to;
          for (int e = first; e < graph.cfg.n_edges; e++)
            edge_to.put (function.edges[e]->dest, e);
          export_cases (graph, stmt, edge_to);
        }
    }
}

/* If BB's branch exits its loop on a constant execution, return the number of
   that execution; otherwise 0.  */
static int
get_proven_trip_count (basic_block bb)
{
  class loop *loop = bb->loop_father;
  tree_niter_desc niter;
  edge_iterator ei;
  edge e;

  if (loop_outer (loop))
    FOR_EACH_EDGE (e, ei, bb->succs)
      if (loop_exit_edge_p (loop, e)
          && number_of_iterations_exit (loop, e, &niter, false)
          && integer_zerop (niter.may_be_zero)
          && TREE_CODE (niter.niter) == INTEGER_CST)
        return clamp_to_int (wi::to_widest (niter.niter) + 1);
  return 0;
}

/* Set the file and line of BLOCK to those of BB's last statement that has a
   location, or else to the function's.  */
static void
export_location (sp_block &block, basic_block bb, name_table &names)
{
  location_t location = DECL_SOURCE_LOCATION (current_function_decl);

  if (bb->index >= NUM_FIXED_BLOCKS)
    for (gimple_stmt_iterator gsi = gsi_last_nondebug_bb (bb);
         !gsi_end_p (gsi); gsi_prev_nondebug (&gsi))
      if (gimple_has_location (gsi_stmt (gsi)))
        {
          location = gimple_location (gsi_stmt (gsi));
          break;
        }

  expanded_location expanded = expand_location (location);
  block.file = names.intern_file (expanded.file);
  block.line = expanded.line;
  block.label = SP_NONE;
}

/* Set GRAPH's identity, name and flags from the current function.  */
static void
export_identity (sp_graph &graph, name_table &names)
{
  tree fndecl = current_function_decl;

  graph.identity.name = sp_copy_string (get_profile_name (fndecl));
  graph.identity.unit = get_profile_unit (fndecl);
  graph.identity.unit_key = get_profile_unit_key (fndecl);
  graph.name = names.intern_identifier (DECL_NAME (fndecl));
  graph.scope = graph.call_graph_info.number = SP_NONE;
  graph.flags = (TREE_PUBLIC (fndecl) ? SP_FUNCTION_PUBLIC : 0)
                | (DECL_DECLARED_INLINE_P (fndecl) ? SP_FUNCTION_INLINE : 0)
                | (lang_GNU_CXX () ? SP_FUNCTION_CXX : 0);
}

exported_function::exported_function (export_depth depth) : graph ()
{
  name_table names (&graph);
  basic_block bb;

  blocks.safe_push (ENTRY_BLOCK_PTR_FOR_FN (cfun));
  blocks.safe_push (EXIT_BLOCK_PTR_FOR_FN (cfun));
  FOR_EACH_BB_FN (bb, cfun)
    blocks.safe_push (bb);
  graph.cfg.n_blocks = blocks.length ();
  graph.blocks = SP_NEW (sp_block, graph.cfg.n_blocks);
  if (current_ir_type () != IR_GIMPLE)
    {
      export_jumps (*this);
      return;
    }

#ifdef TARGET_AVX
  graph.has_masked_stores = TARGET_AVX;
#endif
  export_identity (graph, names);
  export_edges (*this);
  sp_cfg_index (&graph.cfg);
  export_statements (*this, names);
  for (int b = 0; b < graph.cfg.n_blocks; b++)
    {
      export_location (graph.blocks[b], blocks[b], names);
      if (depth >= EXPORT_TRIP_COUNTS && sp_branch_p (&graph.cfg, b))
        graph.blocks[b].proven_trips = get_proven_trip_count (blocks[b]);
    }
  if (depth == EXPORT_ALL)
    export_origins (*this, names);
  sp_graph_finish (&graph);
  CHECKING_VERIFY (sp_verify_graph, &graph);
}

exported_function::~exported_function () { sp_graph_free (&graph); }
