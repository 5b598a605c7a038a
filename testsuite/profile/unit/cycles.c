/* The members of the cycles that span several units agree with the transitive
   closure of a random call graph.

   $ run_unit_test cycle_members_match_closure  */

#include "profile/profile.h"
#include "support/memory.h"
#include "testsuite/lib/unit.h"

#include <stdlib.h>

enum
{
  N_FUNCTIONS = 8,
  N_CALLS = 2
};

static char *const names[]
    = { "a", "b", "c", "d", "e", "f", "g", "h", "external" };
static char *const units[] = { "first.c", "second.c" };

UNIT_TEST (cycle_members_match_closure, 500)
{
  struct sp_record records[N_FUNCTIONS] = {};
  struct sp_callee callees[N_FUNCTIONS][N_CALLS] = {};
  struct sp_profile profile = { .records = records, .n_records = N_FUNCTIONS };
  bool reaches[N_FUNCTIONS][N_FUNCTIONS + 1] = {};

  for (int i = 0; i < N_FUNCTIONS; i++)
    {
      records[i].identity.name = names[i];
      records[i].identity.unit = units[random_below (4) == 0];
      records[i].callees = callees[i];
      records[i].n_callees = random_below (N_CALLS + 1);
      for (int call = 0; call < records[i].n_callees; call++)
        {
          int callee = random_below (N_FUNCTIONS + 1);

          callees[i][call].name_hash = sp_hash_callee_name (names[callee]);
          reaches[i][callee] = true;
        }
    }
  for (int k = 0; k < N_FUNCTIONS; k++)
    for (int i = 0; i < N_FUNCTIONS; i++)
      for (int j = 0; j < N_FUNCTIONS; j++)
        reaches[i][j] |= reaches[i][k] && reaches[k][j];

  struct sp_cycle_members members = sp_find_cycle_members (&profile);
  for (int i = 0; i < N_FUNCTIONS; i++)
    {
      bool expected = false;

      for (int j = 0; j < N_FUNCTIONS; j++)
        expected |= reaches[i][j] && reaches[j][i]
                    && records[i].identity.unit != records[j].identity.unit;
      CHECK (sp_cycle_member_p (&members, &records[i].identity) == expected);
    }
  if (members.n_keys > 0)
    mark_case_relevant ();
  free (members.keys);
}
