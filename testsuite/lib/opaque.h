/* Calls to undefined functions, which prevent if-conversion of a branch.
   BEGIN_C and END_C enclose declarations that have C linkage in C++ too.  */

#ifdef __cplusplus
#define BEGIN_C                                                               \
  extern "C"                                                                  \
  {
#define END_C }
#else
#define BEGIN_C
#define END_C
#endif

BEGIN_C

void one (void);
void two (void);
void three (void);

/* The control case: a branch with no hint.  */
void
control (int x)
{
  if (x == 42)
    one ();
  two ();
}

END_C
