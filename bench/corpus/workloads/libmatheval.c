/* Differentiate each formula on the standard input twice and tabulate it.  */

#include <matheval.h>
#include <stdio.h>

int
main (void)
{
  char line[4096];
  while (scanf ("%4095s", line) == 1)
    {
      void *function = evaluator_create (line);
      void *slope = evaluator_derivative_x (function);
      void *twist = evaluator_derivative_y (slope);
      puts (evaluator_get_string (slope));
      for (int i = 1; i < 20; i++)
        printf ("%g\n", evaluator_evaluate_x_y (twist, i / 10.0, 0.5));
      evaluator_destroy (twist);
      evaluator_destroy (slope);
      evaluator_destroy (function);
    }
  return 0;
}
