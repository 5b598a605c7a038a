/* Loading and saving a profile in the `staticprof' command.  These functions
   show progress, and exit on an error.  */

#ifndef SP_PROFILE_FILE_LOAD_SAVE_H
#define SP_PROFILE_FILE_LOAD_SAVE_H

#include "profile/profile.h"

/* Add the profile file PATH, or the files in the directory PATH, to
   PROFILE.  */
void sp_load_profile (struct sp_profile *profile, const char *path);

/* Atomically replace PATH by PROFILE, which must be in canonical form.  */
void sp_save_profile (const struct sp_profile *profile, const char *path);

/* Likewise, in the compact form.  */
void sp_save_compact_profile (const struct sp_profile *profile,
                              const char *path);

/* If PROFILE, which has been written to PATH in the full form, has counts from
   a compact profile, tell the user so.  */
void sp_report_expanded_profile (const struct sp_profile *profile,
                                 const char *path);

#endif
