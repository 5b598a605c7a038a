/* The input graph of the GNN: a node for each block, switch case and SSA value
   of a function, with tokens on the nodes and typed links between them.  */

#ifndef SP_PREDICTOR_GNN_ENCODING_H
#define SP_PREDICTOR_GNN_ENCODING_H

#include "predictor/features/function-analysis.h"
#include "predictor/gnn/ragged-array.h"
#include "predictor/gnn/tokens.h"

/* Nodes are numbered by kind, in this order.  */
enum sp_node_kind
{
  SP_NODE_BLOCK, /* With the same indexes as in the graph.  */
  SP_NODE_CASE,  /* The edges of switches, in the graph's order.  */
  SP_NODE_VALUE, /* Statements, then parameters.  */
  SP_N_NODE_KINDS
};

/* The link types of each kind of node.  Models depend on their order.  */
enum sp_link_type
{
  SP_LINK_SELF,

  SP_BLOCK_LINK_STMTS = 1,
  SP_BLOCK_LINK_LAST_STMT,
  SP_BLOCK_LINK_SUCC0, /* The canonical successors of a two-way branch.  */
  SP_BLOCK_LINK_SUCC1,
  SP_BLOCK_LINK_OTHER_SUCCS, /* The successors of any other block.  */
  SP_BLOCK_LINK_PREDS,
  SP_BLOCK_LINK_DOMINATOR,
  SP_BLOCK_LINK_POSTDOMINATOR,
  SP_BLOCK_LINK_LOOP, /* The header of the enclosing loop.  */

  /* The inverse of that; the entry has the blocks outside all loops.  */
  SP_BLOCK_LINK_LOOP_MEMBERS,
  SP_BLOCK_LINK_ENTRY,
  SP_N_BLOCK_LINKS,

  SP_CASE_LINK_SWITCH = 1,
  SP_CASE_LINK_TARGET,
  SP_N_CASE_LINKS,

  SP_VALUE_LINK_FIRST_OPERAND = 1,
  SP_VALUE_LINK_OTHER_OPERANDS,
  SP_VALUE_LINK_USES,
  SP_VALUE_LINK_STORES, /* To the variable or field that it loads.  */
  SP_VALUE_LINK_BLOCK,
  SP_N_VALUE_LINKS
};

/* The number of link types of each kind of node.  */
extern const int sp_n_link_types[SP_N_NODE_KINDS];

struct sp_encoding
{
  /* Indexed by kind.  The last element is the number of nodes.  */
  int first_node[SP_N_NODE_KINDS + 1];

  struct sp_ragged_array tokens; /* A list for each node.  */

  /* Indexed by kind: a list of neighbors for each node and link type.  */
  struct sp_ragged_array links[SP_N_NODE_KINDS];
};

/* Initialize ENCODING for the function in ANALYSIS.  OBSERVER may be null.  */
void sp_encode_function (struct sp_encoding *encoding,
                         const struct sp_function_analysis *analysis,
                         const struct sp_feature_observer *observer);
void sp_encoding_free (struct sp_encoding *encoding);

#endif
