/* The implementation of an evaluator for a captured region.  */

#ifndef SP_TUNE_DRIVER_REGION_EVALUATOR_H
#define SP_TUNE_DRIVER_REGION_EVALUATOR_H

#include "tune/driver/evaluator.h"

/* These implement sp_init_evaluator, sp_build_variants and sp_time_round.  */

bool sp_init_region_evaluator (struct sp_evaluator *evaluator, int region);
void sp_compile_region_variants (struct sp_evaluator *evaluator);
bool sp_time_region_round (struct sp_evaluator *evaluator,
                           struct sp_round *round, uint64_t seed);

#endif
