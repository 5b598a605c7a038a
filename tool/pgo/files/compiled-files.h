/* Finding the compiled files in a build tree, and making them out of date.  */

#ifndef SP_TOOL_PGO_FILES_COMPILED_FILES_H
#define SP_TOOL_PGO_FILES_COMPILED_FILES_H

#include "tool/audit/statistics.h"
#include "tool/pgo/project.h"

/* Set the modification time of the compiled files in PROJECT's root directory,
   and of the saved external outputs, to the distant past, so that make and
   Ninja rebuild them.  */
void sp_backdate_compiled_files (const struct sp_pgo_project *project);

/* Save the list of PROJECT's outputs outside its root directory, so that the
   next run does not reuse them.  */
void sp_save_external_outputs (const struct sp_pgo_project *project);

/* Undo sp_backdate_compiled_files, for the files that are not in a copy of the
   sources and that no build has replaced.  */
void sp_restore_modification_times (void);

/* Remove PATH if it is a compiled file that is still backdated.  */
void sp_remove_backdated_file (const char *path);

/* Set PROJECT's outputs to the compiled files that have been written since its
   latest build started.  */
void sp_collect_outputs (struct sp_pgo_project *project);

/* Backdate PROJECT's outputs permanently, and remove those that are
   instrumented or, after any other kind of build, in the compiler log.  Those
   in a copy of the sources are skipped.  Return the number removed outside the
   work directory.  */
int sp_discard_outputs (struct sp_pgo_project *project);

/* Return the audit of PROJECT's outputs.  */
struct sp_audit_statistics
sp_audit_outputs (const struct sp_pgo_project *project);

/* Return true if the output PATH is an executable or a shared library.  */
bool sp_linked_file_p (const char *path);

#endif
