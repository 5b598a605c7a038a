/* The interface between the functions that generate.c prints and their driver,
   single-step.c.  */

/* S, T and the 8 elements of K are secret; N is public.  */
typedef unsigned test_function (unsigned s, unsigned t, const unsigned *k,
                                unsigned *out, int n);

/* Terminated by a null pointer.  */
extern test_function *const test_functions[];

/* The driver defines these, so the test functions cannot inline them.  */
void increment_output (unsigned *out);
int rare_p (int n);
