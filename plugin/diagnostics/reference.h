/* The reference compilation: what plain GCC does with the current unit.  */

#ifndef SP_PLUGIN_DIAGNOSTICS_REFERENCE_H
#define SP_PLUGIN_DIAGNOSTICS_REFERENCE_H

#include "plugin/gcc/compat.h"
#include "plugin/gcc/compiler-fork.h"

/* How the reference compilation ended.  */
struct reference_result
{
  bool valid;      /* It ran to its end, or was stopped by a diagnostic.  */
  bool has_errors; /* Not counting the warnings that -Werror promotes.  */
  bool finalized;  /* It has written the final output of each sink.  */
  int exit_status;
};

/* Record which file descriptors are open before GCC opens its outputs.  */
void record_initial_descriptors ();

/* Fork the reference process.  In the child, this returns only once
   run_reference resumes it, and then without the plugin's passes and
   callbacks, and with no output files.  */
process_role fork_reference ();

/* Run the reference process to its end.  If the result is valid, copy its
   standard error to ours.  It does not finalize the sinks if only the main
   process has errors.  */
reference_result run_reference ();

#endif
