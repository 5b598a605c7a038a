/* Listing the files of a build tree.  */

#ifndef SP_TOOL_PGO_FILES_FILE_LIST_H
#define SP_TOOL_PGO_FILES_FILE_LIST_H

#include "tool/pgo/project.h"

#include <sys/stat.h>

/* A predicate on the file PATH, which has STATUS.  */
typedef bool sp_file_filter (const char *path, const struct stat *status);

/* Return the regular files in PROJECT's root directory that FILTER accepts. */
struct sp_path_list sp_list_build_files (const struct sp_pgo_project *project,
                                         sp_file_filter *filter);

/* Return true if FILTER accepts the file PATH, and it has been modified since
   PROJECT's latest build started.  */
bool sp_new_file_p (const struct sp_pgo_project *project, const char *path,
                    sp_file_filter *filter);

void sp_path_list_free (struct sp_path_list *list);

#endif
