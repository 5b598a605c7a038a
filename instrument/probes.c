/* Memory management for the probes of a function.  */

#include "instrument/probes.h"

#include <stdlib.h>

void
sp_probes_free (struct sp_probes *probes)
{
  free (probes->flow_probes);
  free (probes->histograms);
  free (probes->history_blocks);
  free (probes->indirect_calls);
  for (int i = 0; i < probes->n_entry_symbols; i++)
    free (probes->entry_symbols[i]);
  free (probes->entry_symbols);
  free (probes->abnormal_exits);
  free (probes->sites);
}
