/* Block frequencies and trip counts from edge probabilities.  */

#ifndef SP_IR_ANALYSIS_FREQUENCY_H
#define SP_IR_ANALYSIS_FREQUENCY_H

#include "ir/cfg.h"

/* Return a new array of each block's executions per call, given the analyzed
   CFG and each edge's PROBABILITY.  KNOWN is null or indexed by block; a
   positive element fixes that block's frequency.  */
double *sp_propagate_frequencies (const struct sp_cfg *cfg,
                                  const double *probability,
                                  const double *known);

/* Return the executions of HEADER per entry to its loop, or 0 if the loop is
   never entered.  */
double sp_compute_trip_count (const struct sp_cfg *cfg,
                              const double *probability,
                              const double *frequency, int header);

#endif
