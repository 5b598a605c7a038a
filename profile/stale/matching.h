/* Stale profile matching: counts for a function that has changed since its
   profile was recorded.  */

#ifndef SP_PROFILE_STALE_MATCHING_H
#define SP_PROFILE_STALE_MATCHING_H

#include "profile/profile.h"

struct sp_stale_match
{
  /* A record with the function's current CFG and with `block_counts'.  Unknown
     counts are SP_NONE.  */
  struct sp_record record;

  double fraction; /* Of the old version's executions, in matched blocks.  */
};

/* Return true if GRAPH, which has the same CFG as RECORD, has RECORD's blocks
   in another order.  Counts applied by block index would then be wrong.  */
bool sp_blocks_reordered_p (const struct sp_record *record,
                            const struct sp_graph *graph);

/* Fill MATCH from the record in the canonical PROFILE that is most similar to
   GRAPH's function.  Return false if none is similar enough.  */
bool sp_match_stale_profile (struct sp_stale_match *match,
                             const struct sp_profile *profile,
                             const struct sp_graph *graph);

/* Make the canonical profile OTHER comparable with MEASURED.  For each
   function that executed in MEASURED and has a different CFG in OTHER, add to
   OTHER a record that maps its probabilities and lines onto the measured CFG.
   An unmatched branch gets uniform probabilities.  */
bool sp_remap_stale_records (struct sp_profile *other,
                             struct sp_profile *measured,
                             struct sp_error *error);

#endif
