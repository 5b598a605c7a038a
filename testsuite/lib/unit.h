/* The unit test framework.  A test is a property that is checked on many
   generated cases.  The seeds are fixed, so failures are reproducible.  */

#ifndef SP_UNIT_H
#define SP_UNIT_H

#include "ir/cfg.h"

enum
{
  MAX_BLOCKS = 24
};

struct unit_test
{
  const char *name;
  void (*run_case) (void);
  int n_cases;
  struct unit_test *next;
};

void register_test (struct unit_test *test);

/* Define the test NAME, whose body follows and runs N_CASES times.  */
#define UNIT_TEST(name, n_cases)                                              \
  static void name (void);                                                    \
  __attribute__ ((constructor)) static void register_##name (void)            \
  {                                                                           \
    static struct unit_test test = { #name, name, n_cases, 0 };               \
    register_test (&test);                                                    \
  }                                                                           \
  static void name (void)

__attribute__ ((noreturn)) void fail_check (const char *file, int line,
                                            const char *condition);

#define CHECK(condition)                                                      \
  ((condition) ? (void)0 : fail_check (__FILE__, __LINE__, #condition))

/* Record that the current case exercised the property under test.  A test
   fails unless at least one case in fifty does, so that it cannot pass
   vacuously.  */
void mark_case_relevant (void);

/* The argument after the test's name, or null.  */
extern const char *test_argument;

/* Return a pseudo-random integer from 0 to LIMIT - 1.  */
int random_below (int limit);

/* Return a random analyzed CFG of at most MAX_N_BLOCKS blocks.  If CONNECTED,
   each block is on a path from the entry to the exit.  */
struct sp_cfg generate_cfg (int max_n_blocks, bool connected);

/* Return a new array of random edge probabilities for CFG.  */
double *generate_probabilities (const struct sp_cfg *cfg);

#endif
