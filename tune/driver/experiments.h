/* Running an experiment on an evaluator.  The functions are called in the
   order of their declarations.  */

#ifndef SP_TUNE_DRIVER_EXPERIMENTS_H
#define SP_TUNE_DRIVER_EXPERIMENTS_H

#include "tune/driver/evaluator.h"

/* Initialize EXPERIMENT with a factor for each of EVALUATOR's functions, whose
   only candidate is the untuned code.  */
void sp_init_experiment (struct sp_evaluator *evaluator,
                         struct sp_experiment *experiment);

/* Add to FACTOR, which belongs to FUNCTION, a candidate with SETTINGS and with
   the PRIOR for its gain.  */
void sp_add_candidate (struct sp_function_variants *function,
                       struct sp_factor *factor,
                       const struct sp_settings *settings,
                       struct sp_gaussian prior);

/* Build the code of EXPERIMENT's candidates.  Remove those that have none, and
   the offspring whose code duplicates that of an earlier variant.  */
void sp_prepare_candidates (struct sp_evaluator *evaluator,
                            struct sp_experiment *experiment);

/* Time rounds of EXPERIMENT until DEADLINE, but at least as many as
   estimating the candidates' gains needs, and estimate those.  *RANDOM_STATE
   is the generator for the assignment of variants.  */
void sp_run_experiment (struct sp_evaluator *evaluator,
                        struct sp_experiment *experiment,
                        uint64_t *random_state, double deadline);

/* Add CANDIDATE's estimates to the project's result for FUNCTION's variant
   with index VARIANT.  */
void sp_record_candidate (const struct sp_evaluator *evaluator,
                          const struct sp_function_variants *function,
                          int variant, const struct sp_candidate *candidate);

#endif
