/* The main program of the unit tests, and the generator of random CFGs.

   Usage: unit-tests TEST [ARGUMENT]  */

#include "testsuite/lib/unit.h"

#include "support/memory.h"
#include "tune/search/random.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

const char *test_argument;

static struct unit_test *tests;
static int current_case;
static uint64_t random_state;
static bool case_relevant;

void
register_test (struct unit_test *test)
{
  test->next = tests;
  tests = test;
}

void
fail_check (const char *file, int line, const char *condition)
{
  fprintf (stderr, "%s:%d: case %d fails %s\n", file, line, current_case,
           condition);
  exit (EXIT_FAILURE);
}

void
mark_case_relevant (void)
{
  case_relevant = true;
}

int
random_below (int limit)
{
  return sp_random_below (&random_state, limit);
}

/* Give BLOCK up to three different successors.  */
static void
add_successors (struct sp_cfg *cfg, int block, bool connected)
{
  int n = cfg->n_blocks, n_dests = 0, dests[3];
  bool is_dest[MAX_BLOCKS] = { false };

  for (int i = random_below (3) + (connected || random_below (8)); i > 0; i--)
    {
      int next = block + 1 < n ? block + 1 : SP_EXIT;
      int dest = connected && n_dests == 0 ? next : 1 + random_below (n - 1);

      if (!is_dest[dest])
        dests[n_dests++] = dest;
      is_dest[dest] = true;
    }
  for (int i = 0; i < n_dests; i++)
    sp_cfg_add_edge (cfg, block, dests[i],
                     n_dests == 1   ? SP_EDGE_UNCONDITIONAL
                     : n_dests == 3 ? SP_EDGE_CASE
                     : i == 0       ? SP_EDGE_TRUE
                                    : SP_EDGE_FALSE);
}

struct sp_cfg
generate_cfg (int max_n_blocks, bool connected)
{
  struct sp_cfg cfg = { .n_blocks = 3 + random_below (max_n_blocks - 2) };

  sp_cfg_add_edge (&cfg, SP_ENTRY, SP_EXIT + 1, SP_EDGE_UNCONDITIONAL);
  for (int b = SP_EXIT + 1; b < cfg.n_blocks; b++)
    add_successors (&cfg, b, connected);
  CHECK (sp_cfg_valid_p (&cfg));
  sp_cfg_analyze (&cfg);
  return cfg;
}

double *
generate_probabilities (const struct sp_cfg *cfg)
{
  double *probability = SP_NEW (double, cfg->n_edges);

  for (int b = 0; b < cfg->n_blocks; b++)
    {
      double sum = 0;

      SP_FOR_EACH_SUCC (e, cfg, b)
        sum += probability[e] = 1 + random_below (4);
      SP_FOR_EACH_SUCC (e, cfg, b)
        probability[e] /= sum;
    }
  return probability;
}

int
main (int argc, char **argv)
{
  const struct unit_test *test = tests;
  int n_relevant = 0;

  CHECK (argc > 1);
  while (test && strcmp (test->name, argv[1]) != 0)
    test = test->next;
  CHECK (test != nullptr);

  test_argument = argv[2];
  for (current_case = 0; current_case < test->n_cases; current_case++)
    {
      random_state = (uint64_t)current_case << 32;
      case_relevant = false;
      test->run_case ();
      n_relevant += case_relevant;
    }
  printf ("%s: %d of %d cases were relevant\n", test->name, n_relevant,
          test->n_cases);
  CHECK (n_relevant * 50 >= test->n_cases);
  return EXIT_SUCCESS;
}
