/* The call sites of a function get a complete prefix code, however uneven
   their weights, and a heavier site never gets a longer code.

   $ run_unit_test context_encoding  */

#include "testsuite/lib/unit.h"

#include "instrument/context-encoding.h"
#include "instrument/runtime/contexts.h"
#include "support/memory.h"

#include <math.h>
#include <stdlib.h>

/* Check that the code of site A is no prefix of that of site B, and that it is
   no longer if A is certain to have the larger weight.  */
static void
check_code_pair (const struct sp_call_site *sites,
                 const struct sp_site_estimate *estimates, int a, int b)
{
  int length_difference
      = sp_code_length (sites[b].code) - sp_code_length (sites[a].code);

  CHECK (length_difference < 0
         || sites[b].code >> length_difference != sites[a].code);
  if (estimates[a].callee_kind == SP_CALLEE_ORDINARY
      && estimates[a].frequency == 1 && estimates[b].frequency == 0)
    CHECK (length_difference >= 0);
}

UNIT_TEST (context_encoding, 300)
{
  int n_sites = 2 + random_below (1 << random_below (9));
  struct sp_call_site *sites = SP_NEW (struct sp_call_site, n_sites);
  struct sp_site_estimate *estimates
      = SP_NEW (struct sp_site_estimate, n_sites);
  double kraft_remainder = 1;

  for (int i = 0; i < n_sites; i++)
    estimates[i] = (struct sp_site_estimate){
      random_below (SP_CALLEE_SYSTEM + 1),
      random_below (2) ? random_below (2) : ldexp (1, random_below (120) - 60),
      false
    };
  sp_assign_site_codes (sites, estimates, n_sites);
  for (int a = 0; a < n_sites; a++)
    {
      kraft_remainder -= ldexp (1, -sp_code_length (sites[a].code));
      for (int b = 0; b < n_sites; b++)
        if (a != b)
          check_code_pair (sites, estimates, a, b);
    }
  CHECK (kraft_remainder == 0);
  mark_case_relevant ();
  free (estimates);
  free (sites);
}
