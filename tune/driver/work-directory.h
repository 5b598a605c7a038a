/* The work directory, which holds a project's captures, builds and results. */

#ifndef SP_TUNE_DRIVER_WORK_DIRECTORY_H
#define SP_TUNE_DRIVER_WORK_DIRECTORY_H

#include "tune/driver/project.h"

/* Make PATH the work directory of PROJECT, and lock it against other commands.
   If CREATE, create it if necessary.  If it has a plan, read that with the
   units and results, and return true.  */
bool sp_open_work_directory (struct sp_project *project, const char *path,
                             bool create);

/* Exit if PATH, which need not exist, is in PROJECT's work directory.  */
void sp_check_outside_work_directory (const struct sp_project *project,
                                      const char *path);

/* Remove the tuner's files from PROJECT's work directory, and reset the plan
   and the results.  */
void sp_clear_work_directory (struct sp_project *project);

/* Likewise, and remove the directory itself if it is then empty.  */
void sp_remove_work_directory (struct sp_project *project);

/* Return the new path of NAME in PROJECT's work directory.  */
char *sp_get_work_path (const struct sp_project *project, const char *name);

/* Likewise, after making NAME an empty directory.  */
char *sp_reset_work_subdirectory (const struct sp_project *project,
                                  const char *name);

/* Return the new path of the profile that PROJECT's builds use.  */
char *sp_get_project_profile_path (const struct sp_project *project);

#endif
