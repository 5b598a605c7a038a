/* Reconstruction of a function's profile from the counters of its probes.  */

#ifndef SP_INSTRUMENT_COUNT_RECONSTRUCTION_H
#define SP_INSTRUMENT_COUNT_RECONSTRUCTION_H

#include "instrument/probes.h"
#include "profile/record.h"

/* Set the edge counts of RECORD from the COUNTERS of the flow probes in
   PROBES.  A negative result is clamped to 0.  Return the inconsistency of
   COUNTERS: the largest amount by which a normal edge was clamped.  */
int64_t sp_reconstruct_counts (struct sp_record *record,
                               const struct sp_probes *probes,
                               const int64_t *counters);

/* Append to the values of RECORD the histograms and the branch history
   statistics among the COUNTERS of PROBES.  */
void sp_add_value_counters (struct sp_record *record,
                            const struct sp_probes *probes,
                            const int64_t *counters);

#endif
