/* Export of the current function with all that the models read, for a caller
   that may then change its CFG.  */

#ifndef SP_PLUGIN_ANNOTATE_FULL_EXPORT_H
#define SP_PLUGIN_ANNOTATE_FULL_EXPORT_H

#include "plugin/gcc/compat.h"
#include "plugin/export/export.h"

/* The steps before and after process_full_export's action.  */
void prepare_full_export ();
void finish_full_export ();

/* Export the current function at depth EXPORT_ALL, and call ACTION on the
   exported_function.  ACTION may change the CFG.  */
template <typename Action>
void
process_full_export (Action action)
{
  prepare_full_export ();
  {
    scev_initialize ();
    exported_function function (EXPORT_ALL);
    scev_finalize ();
    action (function);
  }
  finish_full_export ();
}

#endif
