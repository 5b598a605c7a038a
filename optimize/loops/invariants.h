/* Integer values that are invariant in a region, and whose replacement by a
   constant would simplify it.  A region is a loop, identified by its header,
   or the whole function, identified by SP_ENTRY.  Instrumentation profiles
   these values, and versioning.c specializes for them.  */

#ifndef SP_OPTIMIZE_LOOPS_INVARIANTS_H
#define SP_OPTIMIZE_LOOPS_INVARIANTS_H

#include "ir/graph.h"

#include <stdint.h>

struct sp_invariant
{
  int region;
  int site; /* Its key in a profile, as in sp_value_count.  */

  /* As from sp_get_value_index.  It may be a load at the start of the loop
     header; the caller must then check that the loop does not clobber it.  */
  int value;
};

struct sp_invariants
{
  struct sp_invariant *list; /* Grouped by region.  The caller frees it.  */
  int count;
};

struct sp_invariants sp_find_invariants (const struct sp_graph *graph);

/* The effect of replacing an invariant by a constant, per call of the
   function.  */
struct sp_folding
{
  double saving; /* In executed instructions.  */

  /* The executions of jumps and divisions whose timing already reveals whether
     the invariant has that value.  Without any, a test of the value could leak
     a secret.  */
  double n_observations;
};

/* Return the effect of replacing INVARIANT by CONSTANT.  FREQUENCY is indexed
   by block; if it is null, each block counts once.  IFCVT_ROLES is the result
   of sp_find_ifcvt_candidates.  */
struct sp_folding sp_fold_invariant (const struct sp_graph *graph,
                                     const struct sp_invariant *invariant,
                                     int64_t constant, const double *frequency,
                                     const char *ifcvt_roles);

#endif
