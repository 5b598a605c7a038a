/* Lookup of measured counts in the profile that `profile=' names.  */

#ifndef SP_PLUGIN_ANNOTATE_MEASURED_PROFILE_H
#define SP_PLUGIN_ANNOTATE_MEASURED_PROFILE_H

#include "plugin/gcc/compat.h"

extern "C"
{
#include "ir/graph.h"
#include "profile/profile.h"
#include "profile/record.h"
#include "profile/stale/matching.h"
}

/* The part of that profile which concerns the current unit.  */
class measured_profile
{
public:
  ~measured_profile ();

  /* Read the records of the functions NODES, and diagnose any failure.  */
  void read (const vec<cgraph_node *> &nodes);

  /* Return the counts of GRAPH, the current function, or null.  Counts that
     were matched from a stale record are valid until the next call.  */
  const sp_record *find_counts (const sp_graph &graph);

  /* Diagnose a profile in which find_counts has found no function.  */
  void check_coverage () const;

  sp_profile records = {};

private:
  const sp_record *find_clone_counts (const sp_graph &graph);
  void clear_match ();

  sp_stale_match match = {};

  /* The results of the lookups.  COMDAT and external functions are not
     counted, because their records may come from other units.  */
  int n_found = 0, n_stale = 0, n_missing = 0;
};

#endif
