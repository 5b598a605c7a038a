/* Test functions for the unit tests of verifiers and planners: a graph with a
   function profile, either generated or parsed from text.  */

#ifndef SP_TEST_FUNCTIONS_H
#define SP_TEST_FUNCTIONS_H

#include "ir/verify.h"
#include "optimize/layout/verify-layout.h"
#include "profile/verify.h"
#include "testsuite/lib/unit.h"

#include <string.h>

struct test_function
{
  struct sp_graph graph;
  struct sp_function_profile profile;
};

/* Return the hot function that has EDGES, which are sorted by source and
   written as "2t3:0.9": source, kind, destination and, unless it is 1,
   probability.  The entry's edge to block 2 is implied.  BODIES has a letter
   for the statement of each block from 2 on: `a' for an addition, `v' for a
   volatile store, `c' for a call, `i' for an indirect call, `s' for a call of
   strcmp, and `u' for an asm that cannot be duplicated.  */
struct test_function parse_function (const char *edges, const char *bodies);

/* Return a function with a random CFG, statements and profile.  */
struct test_function generate_function (void);

void free_function (struct test_function *function);

/* Return FUNCTION as machine code with blocks of BLOCK_SIZE bytes, or of
   random sizes if that is 0.  Its block 0 is FUNCTION's block 2.  */
struct sp_machine_cfg lower_function (const struct test_function *function,
                                      int block_size);

/* Return the index of the edge from SRC to DEST.  */
int find_edge (const struct sp_cfg *cfg, int src, int dest);

/* Check that VERIFIER accepts the other arguments.  */
#define CHECK_VALID(verifier, ...)                                            \
  do                                                                          \
    {                                                                         \
      struct sp_error violation;                                              \
      if (!verifier (__VA_ARGS__, &violation))                                \
        fail_check (__FILE__, __LINE__, violation.message);                   \
    }                                                                         \
  while (0)

/* Check that it accepts them, but that while LVALUE is VALUE it rejects them
   with a message that contains EXPECTED.  */
#define CHECK_REJECTED(lvalue, value, expected, verifier, ...)                \
  do                                                                          \
    {                                                                         \
      struct sp_error rejection;                                              \
      typeof (lvalue) *field = &(lvalue), saved = *field;                     \
      CHECK_VALID (verifier, __VA_ARGS__);                                    \
      *field = (value);                                                       \
      CHECK (!verifier (__VA_ARGS__, &rejection));                            \
      if (!strstr (rejection.message, expected))                              \
        fail_check (__FILE__, __LINE__, rejection.message);                   \
      *field = saved;                                                         \
    }                                                                         \
  while (0)

#endif
