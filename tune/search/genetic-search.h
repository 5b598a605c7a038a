/* The genetic algorithm that searches for one function's settings.  */

#ifndef SP_TUNE_SEARCH_GENETIC_SEARCH_H
#define SP_TUNE_SEARCH_GENETIC_SEARCH_H

#include "tune/search/population.h"

/* Set the N_OFFSPRING elements of OFFSPRING to distinct settings for FUNCTION
   that RESULTS do not have yet.  *RANDOM_STATE is the generator's state.  */
void sp_generate_offspring (const struct sp_results *results,
                            const struct sp_identity *function,
                            uint64_t *random_state,
                            struct sp_settings *offspring, int n_offspring);

/* Set ELITE to at most MAX_ELITE settings in POPULATION that should be timed
   again, and return their number.  The first has the highest mean gain, the
   others the highest upper confidence bounds.  */
int sp_select_elite (const struct sp_population *population,
                     struct sp_settings *elite, int max_elite);

#endif
