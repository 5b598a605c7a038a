/* A record: one function of a profile.  It has the function's edge counts or
   probabilities, and enough of its graph to display and compare it without the
   program.  */

#ifndef SP_PROFILE_RECORD_H
#define SP_PROFILE_RECORD_H

#include "ir/function-profile.h"
#include "ir/graph.h"
#include "profile/contexts.h"
#include "profile/order/callees.h"
#include "profile/phases.h"
#include "profile/targets.h"

/* The source of a record's edge weights, best first.  */
enum sp_profile_source
{
  SP_SOURCE_COUNTED,  /* Exact counts, rather than probabilities.  */
  SP_SOURCE_MEASURED, /* Probabilities derived from counts.  */
  SP_SOURCE_MATCHED,  /* Probabilities derived from stale counts.  */
  SP_SOURCE_PREDICTED,
  SP_SOURCE_GUESSED
};

struct sp_record_block
{
  int file, line, size;

  /* Hashes of the block's statements and of its terminating condition; 0 for
     none.  A condition and its inverse differ only in the lowest bit.  */
  int code, test;
};

struct sp_record_edge
{
  int64_t weight; /* A count, or a probability out of SP_PROB_BASE.  */
  int guess;
};

/* Statistics of a branch's outcome history.  They are stored as the values of
   the site SP_BRANCH_SITE.  */
enum sp_branch_statistic
{
  SP_BRANCH_MISPREDICTIONS, /* By a simulated branch predictor.  */
  SP_BRANCH_TRANSITIONS,    /* Outcomes that differ from the previous one.  */
  SP_BRANCH_OBSERVATIONS,
  SP_N_BRANCH_STATISTICS
};

enum
{
  SP_BRANCH_SITE = -1,

  /* Sites from SP_INVARIANT_SITE downward are the invariants of the loop that
     the block heads or, in the entry block, of the function.  */
  SP_INVARIANT_SITE = -2,

  /* The value under which a histogram counts all large values.  */
  SP_OTHER_VALUES = -1
};

/* A value profile counter.  A nonnegative SITE is a call of BLOCK, as
   sp_list_length_sites numbers them, and VALUE is its length.  The negative
   sites are defined above.  */
struct sp_value_count
{
  int block, site;
  int64_t value, count;
};

/* The amount of evidence in a record of a test suite.  */
struct sp_test_evidence
{
  int64_t runs;      /* The number of processes that executed the function.  */
  int64_t max_count; /* The effective executions of its most frequent edge.  */

  /* Only in a prepared profile: the profile also has a workload, which did not
     execute the function.  */
  bool missed_by_workload;
};

struct sp_record
{
  struct sp_identity identity;
  enum sp_profile_source source;

  /* True if SOURCE is SP_SOURCE_COUNTED and the counts are a test suite's; see
     profile/test-counts.h.  Otherwise TESTS is zero.  */
  bool from_tests;
  struct sp_test_evidence tests;

  /* True if the record comes from a compact profile.  Its hashes are then
     truncated, and it has no lines, sizes or guesses.  */
  bool compact;

  /* True if it is compact and its block hashes are truncated further.  */
  bool short_hashes;

  /* Null, or the compact line that has exactly the record's counts.  */
  char *compact_line;

  struct sp_cfg cfg;
  struct sp_record_block *blocks;
  struct sp_record_edge *edges;
  struct sp_value_count *values;   /* Sorted in a canonical profile.  */
  struct sp_target_count *targets; /* Likewise.  */
  struct sp_context *contexts;     /* Likewise.  */
  int64_t *phases; /* Null, or the edge counts in each phase.  */
  char **files;
  struct sp_callee *callees; /* Only from an instrumented program.  */
  int n_values, n_targets, n_contexts, n_files, n_callees;

  /* Only after stale profile matching: each block's execution count, or
     SP_NONE if unknown.  */
  double *block_counts;

  /* The hash of an input line with only zero counts that has been merged into
     this record, or 0.  Merging that line again would change nothing, so the
     reader skips it.  */
  uint64_t zero_count_line_hash;
};

const char *sp_get_source_name (enum sp_profile_source source);

/* Return a record of GRAPH with all its counts zero.  */
struct sp_record sp_record_from_graph (const struct sp_graph *graph);

/* Return a record of GRAPH with the probabilities in PROFILE, which came from
   SOURCE.  */
struct sp_record
sp_record_from_function_profile (const struct sp_graph *graph,
                                 const struct sp_function_profile *profile,
                                 enum sp_profile_source source);

/* Return a copy of RECORD's identity, CFG and blocks, with all counts
   zero.  */
struct sp_record sp_record_copy_shape (const struct sp_record *record);

void sp_record_free (struct sp_record *record);

/* Discard RECORD's compact line, because its counts are about to change.  */
void sp_discard_compact_line (struct sp_record *record);

json_t *sp_record_to_json (const struct sp_record *record);

/* Fill the zeroed RECORD from OBJECT.  The caller must free RECORD even if
   OBJECT is malformed.  */
bool sp_record_from_json (struct sp_record *record, const json_t *object);

/* Return true if RECORD has block hashes, which are optional in a file.  */
static inline bool
sp_has_block_hashes_p (const struct sp_record *record)
{
  return record->blocks[SP_ENTRY].code != 0;
}

/* Return true if RECORD lacks its function's CFG, as the compact record of a
   function that did not execute does.  */
static inline bool
sp_has_placeholder_cfg_p (const struct sp_record *record)
{
  return record->compact && record->cfg.n_blocks == 2
         && record->edges[0].weight == 0;
}

static inline const char *
sp_get_block_file_name (const struct sp_record *record, int block)
{
  return record->files[record->blocks[block].file];
}

/* Return true if BLOCK of the indexed RECORD has no source location of its
   own, and so has the entry block's.  */
bool sp_block_has_no_line_p (const struct sp_record *record, int block);

/* Enumerate the counts of every kind in RECORD: return the address of count I,
   or null if there are no more.  */
int64_t *sp_get_nth_count (const struct sp_record *record, int i);

/* Multiply the edge, value and target counts of RECORD by FACTOR, and round
   them to the nearest integer that is not wide.  */
void sp_scale_counts (struct sp_record *record, double factor);

int64_t sp_get_max_edge_weight (const struct sp_record *record);

/* Return the execution count of BLOCK.  RECORD must be indexed and have
   counts.  */
double sp_get_block_count (const struct sp_record *record, int block);

/* Return STATISTIC for BLOCK's branch as a fraction of its observed
   executions, or 0 if there were none.  RECORD must be canonical.  */
double sp_get_branch_statistic_rate (const struct sp_record *record, int block,
                                     enum sp_branch_statistic statistic);

/* The qsort comparator for struct sp_value_count.  It ignores the counts.  */
int sp_compare_values (const void *first, const void *second);

/* Return the sum of the weights of BLOCK's successor edges.  RECORD must be
   indexed.  */
double sp_sum_outgoing_weights (const struct sp_record *record, int block);

/* Return true if RECORD has a nonzero edge count.  */
bool sp_record_executed_p (const struct sp_record *record);

/* Return a new array of each edge's executions: RECORD's counts, or the
   executions per call under its probabilities.  If GUESSED, use GCC's guessed
   probabilities instead.  */
double *sp_compute_edge_flow (struct sp_record *record, bool guessed);

#endif
