/* Frequency propagation agrees with Gauss-Seidel iteration.  With an
   irreducible or infinite loop, its results are still finite.

   $ run_unit_test propagation
   $ run_unit_test irregular_loop_propagation  */

#include "testsuite/lib/unit.h"

#include "ir/analysis/frequency.h"

#include <math.h>
#include <stdlib.h>

static void
solve_by_iteration (const struct sp_cfg *cfg, const double *probability,
                    double *frequency)
{
  frequency[SP_ENTRY] = 1;
  while (frequency[SP_EXIT] < 1 - 1e-9)
    for (int b = SP_EXIT; b < cfg->n_blocks; b++)
      {
        double sum = 0;

        SP_FOR_EACH_PRED (e, cfg, b)
          sum += frequency[cfg->edges[e].src] * probability[e];
        frequency[b] = sum;
      }
}

UNIT_TEST (propagation, 2000)
{
  struct sp_cfg cfg = generate_cfg (10, true);
  double *probability = generate_probabilities (&cfg);
  double *frequency = sp_propagate_frequencies (&cfg, probability, nullptr);
  double expected[MAX_BLOCKS] = {};

  solve_by_iteration (&cfg, probability, expected);
  for (int b = 0; b < cfg.n_blocks && !cfg.irreducible; b++)
    {
      CHECK (fabs (frequency[b] / expected[b] - 1) < 1e-6);
      if (cfg.block_info[b].depth > 1)
        mark_case_relevant ();
    }
  free (frequency);
  free (probability);
  sp_cfg_free (&cfg);
}

UNIT_TEST (irregular_loop_propagation, 2000)
{
  struct sp_cfg cfg = generate_cfg (MAX_BLOCKS, false);
  double *probability = generate_probabilities (&cfg);
  double *frequency = sp_propagate_frequencies (&cfg, probability, nullptr);

  for (int b = 0; b < cfg.n_blocks; b++)
    {
      CHECK (isfinite (frequency[b]));
      CHECK (cfg.block_info[b].rank == SP_NONE ? frequency[b] == 0
                                               : frequency[b] > 0);
    }
  if (cfg.irreducible)
    mark_case_relevant ();
  free (frequency);
  free (probability);
  sp_cfg_free (&cfg);
}
