/* The directory in which `staticprof pgo' builds.  It contains:

     bin/           the compiler wrappers
     logs/          the output of each step
     new.prof       the profile that the latest build used
     optimized/     the result: a copy of the sources, built
     previous.prof  the profile that the last run replaced
     temporary/     everything else; removed on exit  */

#ifndef SP_TOOL_PGO_FILES_WORK_DIRECTORY_H
#define SP_TOOL_PGO_FILES_WORK_DIRECTORY_H

#include "tool/pgo/project.h"

/* The file that identifies a work directory, and that is locked while it is in
   use.  */
#define SP_WORK_DIRECTORY_MARKER ".staticprof-pgo"

/* The copy of recipes.sh in a work directory.  */
#define SP_RECIPES_SCRIPT_NAME "temporary/recipes.sh"

/* Create and lock PROJECT's work directory, and remove what an earlier run has
   left in it, except for the result.  Exit if it is in use, or if it is not
   empty and lacks the marker.  */
void sp_open_pgo_directory (struct sp_pgo_project *project);

/* Remove the temporary files, after undoing any sp_back_up_result.  */
void sp_clean_pgo_directory (const struct sp_pgo_project *project);

/* Move the result of the previous run aside.  It is restored unless
   sp_commit_result is called.  */
void sp_back_up_result (const struct sp_pgo_project *project);
void sp_commit_result (const struct sp_pgo_project *project);

/* Return the new absolute path of NAME in PROJECT's work directory.  */
char *sp_get_pgo_path (const struct sp_pgo_project *project, const char *name);

/* Remove the file or directory NAME from PROJECT's work directory.  */
void sp_remove_pgo_path (const struct sp_pgo_project *project,
                         const char *name);

/* Return the absolute PATH as messages show it: relative to PROJECT's source
   directory if it is below that.  */
const char *sp_get_display_path (const struct sp_pgo_project *project,
                                 const char *path);

#endif
