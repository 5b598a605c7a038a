/* Recompiling selected functions of a unit with new settings.  */

#ifndef SP_TUNE_REPLAY_RECOMPILE_H
#define SP_TUNE_REPLAY_RECOMPILE_H

#include "optimize/tuning/tuning-file.h"
#include "tune/replay/units.h"

/* The flags that a build needs so that it can be sampled and patched.  A null
   pointer ends the array.  */
extern const char *const sp_capture_flags[];

/* A compilation of only the functions in TUNING, with their settings.  */
struct sp_compile_job
{
  const struct sp_unit_description *unit;
  struct sp_tuning tuning;
  bool untuned; /* If true, the settings are ignored.  */
  char *stem;   /* The path of its files, without a suffix.  */

  bool succeeded; /* If true, STEM.o is the result.  */
};

/* Run the N_JOBS JOBS, at most PARALLELISM at a time, with the plugin in the
   file PLUGIN and the profile in the file PROFILE.  Fail only if their input
   files cannot be written.  */
bool sp_compile_units (struct sp_compile_job *jobs, int n_jobs,
                       const char *plugin, const char *profile,
                       int parallelism, struct sp_error *error);

#endif
