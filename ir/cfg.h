/* A function's control-flow graph (CFG), with its dominators and natural
   loops.  Both struct sp_graph and struct sp_record contain one.

   A CFG is built in three steps: sp_cfg_add_edge adds the edges, sp_cfg_index
   makes it "indexed", and sp_cfg_analyze makes it "analyzed".  */

#ifndef SP_IR_CFG_H
#define SP_IR_CFG_H

/* The indexes of the entry and exit blocks, and the invalid index.  */
enum
{
  SP_ENTRY = 0,
  SP_EXIT = 1,
  SP_NONE = -1
};

/* The values are the letters that represent the kinds in files.  */
enum sp_edge_kind
{
  SP_EDGE_UNCONDITIONAL = '-',
  SP_EDGE_TRUE = 't',
  SP_EDGE_FALSE = 'f',
  SP_EDGE_CASE = 'c',
  SP_EDGE_DEFAULT = 'd',
  SP_EDGE_THROW = 'e',
  SP_EDGE_ABNORMAL = 'a'
};

struct sp_edge
{
  int src, dest;
  enum sp_edge_kind kind;
};

/* A block's dominator and loop information, set by sp_cfg_analyze.  A loop is
   identified by the index of its header.  */
struct sp_block_info
{
  int rank;       /* Index in the CFG's order; SP_NONE if unreachable.  */
  int dominator;  /* The immediate dominator, or SP_NONE.  */
  int loop;       /* The innermost loop; for a header, itself.  */
  int outer_loop; /* For a header: the parent loop.  */
  int loop_size;  /* For a header: the number of blocks in its loop.  */
  int depth;      /* The loop nesting depth.  */
};

struct sp_cfg
{
  int n_blocks, n_edges;

  /* Sorted by source block, so edge 0 leaves the entry.  A true edge
     immediately precedes its false edge.  */
  struct sp_edge *edges;

  /* Adjacency lists in compressed sparse row form, set by sp_cfg_index.
     FIRST_SUCC[B] indexes EDGES and FIRST_PRED[B] indexes PREDS, whose
     elements are edge indexes.  */
  int *first_succ, *first_pred, *preds;

  /* Set by sp_cfg_analyze.  ORDER lists the reachable blocks in a reverse
     postorder in which each loop is contiguous.  BLOCK_INFO is indexed by
     block.  */
  struct sp_block_info *block_info;
  int *order, n_reachable;
  bool irreducible;
};

#define SP_FOR_EACH_SUCC(e, cfg, block)                                       \
  for (int e = (cfg)->first_succ[block]; e < (cfg)->first_succ[(block) + 1];  \
       e++)

#define SP_FOR_EACH_PRED(e, cfg, block)                                       \
  for (int e, e##_at = (cfg)->first_pred[block];                              \
       e##_at < (cfg)->first_pred[(block) + 1]                                \
       && (e = (cfg)->preds[e##_at], true);                                   \
       e##_at++)

/* Append an edge to CFG, which must not be indexed yet, and return its
   index.  */
int sp_cfg_add_edge (struct sp_cfg *cfg, int src, int dest,
                     enum sp_edge_kind kind);

/* Return true if the edges of CFG are sorted, in range and of known kinds.
   The file readers check this before any other use.  */
bool sp_cfg_valid_p (const struct sp_cfg *cfg);

/* Return true if A and B have the same blocks and edges.  Equal CFG hashes
   imply this, except in a corrupt file.  */
bool sp_cfg_equal_p (const struct sp_cfg *a, const struct sp_cfg *b);

/* Build CFG's successor and predecessor lists, unless they exist.  */
void sp_cfg_index (struct sp_cfg *cfg);

/* Index CFG and compute its block order, dominators and loops, unless that has
   been done.  */
void sp_cfg_analyze (struct sp_cfg *cfg);

void sp_cfg_free (struct sp_cfg *cfg);

/* Return the index of edge E among the predecessor edges of its
   destination.  */
int sp_get_pred_index (const struct sp_cfg *cfg, int e);

static inline int
sp_n_succs (const struct sp_cfg *cfg, int block)
{
  return cfg->first_succ[block + 1] - cfg->first_succ[block];
}

static inline int
sp_n_preds (const struct sp_cfg *cfg, int block)
{
  return cfg->first_pred[block + 1] - cfg->first_pred[block];
}

/* Return true if EDGE is neither an exception edge nor abnormal.  */
static inline bool
sp_normal_edge_p (const struct sp_edge *edge)
{
  return edge->kind != SP_EDGE_THROW && edge->kind != SP_EDGE_ABNORMAL;
}

/* Return true if BLOCK ends in a two-way conditional branch.  */
static inline bool
sp_branch_p (const struct sp_cfg *cfg, int block)
{
  return sp_n_succs (cfg, block) == 2
         && cfg->edges[cfg->first_succ[block]].kind == SP_EDGE_TRUE;
}

/* Return true if BLOCK ends in a switch with at least two successors.  */
static inline bool
sp_switch_p (const struct sp_cfg *cfg, int block)
{
  if (sp_n_succs (cfg, block) < 2)
    return false;
  enum sp_edge_kind kind = cfg->edges[cfg->first_succ[block]].kind;
  return kind == SP_EDGE_CASE || kind == SP_EDGE_DEFAULT;
}

static inline bool
sp_branch_or_switch_p (const struct sp_cfg *cfg, int block)
{
  return sp_branch_p (cfg, block) || sp_switch_p (cfg, block);
}

/* Return true if any block of CFG ends in a branch or a switch.  */
static inline bool
sp_has_branch_or_switch_p (const struct sp_cfg *cfg)
{
  for (int b = 0; b < cfg->n_blocks; b++)
    if (sp_branch_or_switch_p (cfg, b))
      return true;
  return false;
}

/* Return true if HEADER is a loop header and its loop contains BLOCK.  */
static inline bool
sp_in_loop_p (const struct sp_cfg *cfg, int block, int header)
{
  int offset = cfg->block_info[block].rank - cfg->block_info[header].rank;
  return offset >= 0 && offset < cfg->block_info[header].loop_size;
}

static inline bool
sp_loop_header_p (const struct sp_cfg *cfg, int block)
{
  return cfg->block_info[block].loop == block;
}

/* Return the blocks of REGION in CFG order, and set *N_BLOCKS to their number.
   REGION is a loop header, or SP_ENTRY for the whole function.  */
static inline const int *
sp_get_region_blocks (const struct sp_cfg *cfg, int region, int *n_blocks)
{
  *n_blocks = region == SP_ENTRY ? cfg->n_reachable
                                 : cfg->block_info[region].loop_size;
  return cfg->order + cfg->block_info[region].rank;
}

/* If REGION has a block with INDEX, store it in *BLOCK and return true.  */
static inline bool
sp_get_region_block (const struct sp_cfg *cfg, int region, int index,
                     int *block)
{
  int n_blocks;
  const int *blocks = sp_get_region_blocks (cfg, region, &n_blocks);

  if (index < n_blocks)
    *block = blocks[index];
  return index < n_blocks;
}

/* Iterate B over the blocks of REGION, in CFG order.  */
#define SP_FOR_EACH_REGION_BLOCK(b, cfg, region)                              \
  for (int b, b##_index = 0;                                                  \
       sp_get_region_block (cfg, region, b##_index, &b); b##_index++)

/* Return true if E is the back edge of a natural loop.  */
static inline bool
sp_back_edge_p (const struct sp_cfg *cfg, int e)
{
  return sp_in_loop_p (cfg, cfg->edges[e].src, cfg->edges[e].dest);
}

/* Return true if E goes backward in the block order: it is a back edge or
   closes an irreducible cycle.  */
static inline bool
sp_retreating_edge_p (const struct sp_cfg *cfg, int e)
{
  return cfg->block_info[cfg->edges[e].dest].rank
         <= cfg->block_info[cfg->edges[e].src].rank;
}

/* Return true if E exits the innermost loop of its source.  */
static inline bool
sp_loop_exit_edge_p (const struct sp_cfg *cfg, int e)
{
  int loop = cfg->block_info[cfg->edges[e].src].loop;
  return loop != SP_NONE && !sp_in_loop_p (cfg, cfg->edges[e].dest, loop);
}

#endif
