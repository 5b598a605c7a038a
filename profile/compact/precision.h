/* How precisely a compact profile stores counts, and when the counts of a new
   run are too close to the stored ones to replace them.  */

#ifndef SP_PROFILE_COMPACT_PRECISION_H
#define SP_PROFILE_COMPACT_PRECISION_H

#include "profile/compact/levels.h"
#include "profile/profile.h"

enum
{
  /* A stored line is held to a threshold only by a count that exceeds it by
     this factor, since the count or the threshold may have just moved.  */
  SP_THRESHOLD_MARGIN = 2
};

/* The thresholds for one record, on the scale of its counts.  */
struct sp_rounding
{
  /* Smaller counts have the coarse precision, and a function with only such
     counts has short hashes.  */
  double min_fine_count;

  double min_site_count; /* A value profile with fewer samples is omitted.  */
};

/* Return the thresholds for RECORD, in a profile with the totals of
   HEADER.  */
struct sp_rounding sp_get_rounding (const struct sp_profile *header,
                                    const struct sp_record *record);

static inline enum sp_precision
sp_select_precision (struct sp_rounding rounding, double count)
{
  return count >= rounding.min_fine_count ? SP_PRECISION_FINE
                                          : SP_PRECISION_COARSE;
}

/* Return true if the edge counts of STORED, a compact record, differ from
   those of RECORD by little more than rounding and noise would.  Both are
   indexed, and have equal CFGs.  ROUNDING is that of RECORD.  */
bool sp_edge_counts_similar_p (const struct sp_record *record,
                               const struct sp_record *stored,
                               struct sp_rounding rounding);

/* Return TOTAL, a count in a header, rounded.  If STORED, its value in the
   file that is being replaced, is similar, return that instead.  */
int64_t sp_round_total (int64_t total, int64_t stored);

#endif
