/* Multiplicative recurrences: values that each iteration of a loop computes
   from those of the previous iteration by a multiplication and other
   operations, as a hash function or a random number generator does.  */

#ifndef SP_OPTIMIZE_LOOPS_RECURRENCES_H
#define SP_OPTIMIZE_LOOPS_RECURRENCES_H

#include "ir/graph.h"

enum
{
  /* An array bound, and the maximum of the parameter recurrence_max_count.  */
  SP_MAX_RECURRENCES = 8
};

/* If the recurrences of the loop at HEADER are faster in scalar registers than
   in a vector, store the statement index of one multiplication of each in
   MULTIPLICATIONS and return their number.  Otherwise return 0.  */
int sp_find_scalar_recurrences (const struct sp_graph *graph, int header,
                                int multiplications[SP_MAX_RECURRENCES]);

#endif
