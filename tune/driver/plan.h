/* The plan: the output of `tune capture', which the later steps read from the
   work directory.  */

#ifndef SP_TUNE_DRIVER_PLAN_H
#define SP_TUNE_DRIVER_PLAN_H

#include "ir/identity.h"
#include "support/error.h"

/* A hot function, whose settings are searched for.  */
struct sp_tuning_target
{
  struct sp_identity identity;
  double time_fraction; /* Its self time, as a fraction of the workload.  */

  /* The index of its region, or SP_NONE if only whole runs can time it.  */
  int region;

  /* Only in a region: the key of its unit, and the name of the copy of its
     executable or library among the captures.  */
  uint64_t unit;
  char *image;
};

/* A function with all its callees, whose calls are captured and replayed.  */
struct sp_captured_region
{
  char *name;
  double time_fraction; /* Of the workload, including callees.  */
  char **captures;      /* The names of the capture files.  */
  int n_captures;
};

struct sp_plan
{
  /* The user's shell commands, and the directory that they run in.  */
  char *build_command, *run_command, *directory;

  /* The user's profile, or null if the tuner has recorded one.  */
  char *profile;

  bool single_threaded; /* True if no sample showed a second thread.  */
  bool force_rebuild;   /* True if make needs -B to recompile everything.  */

  /* A hash of the workload's standard output, or 0 if that varies.  */
  uint64_t output_hash;
  double build_seconds, run_seconds;

  /* The paths of the executables and libraries that the build links and the
     workload uses.  */
  char **artifacts;
  struct sp_tuning_target *targets; /* The hottest first.  */
  struct sp_captured_region *regions;
  int n_artifacts, n_targets, n_regions;
};

bool sp_write_plan (const struct sp_plan *plan, const char *path,
                    struct sp_error *error);

/* Read the file PATH into the zeroed PLAN.  */
bool sp_read_plan (struct sp_plan *plan, const char *path,
                   struct sp_error *error);

#endif
