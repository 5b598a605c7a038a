/* Assignment of the codes that call sites append to a calling context.
   runtime/contexts.h describes the encoding as a whole.  */

#ifndef SP_INSTRUMENT_CONTEXT_ENCODING_H
#define SP_INSTRUMENT_CONTEXT_ENCODING_H

#include <stdint.h>

/* A call that may reach instrumented code.  */
struct sp_call_site
{
  int64_t callee; /* Its function ID, or 0 if the call is indirect.  */
  int line;
  int code; /* A sentinel 1 bit, followed by the bits of the code.  */
};

/* The classes of callees, by the number of calls expected below them.  */
enum sp_callee_kind
{
  SP_CALLEE_ORDINARY,
  SP_CALLEE_RECURSIVE, /* It may reach a cycle in the call graph.  */
  SP_CALLEE_LEAF,
  SP_CALLEE_SYSTEM_INLINE, /* Defined in a system header.  */
  SP_CALLEE_SYSTEM         /* Only declared in one, or a built-in.  */
};

/* The input from which a call site's code is chosen.  */
struct sp_site_estimate
{
  enum sp_callee_kind callee_kind;
  double frequency; /* Predicted executions per call of its function.  */

  /* True if no chain of empty codes leads from the callee back to the site, so
     that an empty code here cannot close a cycle.  */
  bool allows_empty_code;
};

/* Assign a prefix code to the N_SITES SITES of one function, given their
   ESTIMATES.  No cycle of calls consists only of empty codes.  */
void sp_assign_site_codes (struct sp_call_site *sites,
                           const struct sp_site_estimate *estimates,
                           int n_sites);

#endif
