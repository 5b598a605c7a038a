/* The state that the steps of `staticprof pgo' share.  */

#ifndef SP_TOOL_PGO_PROJECT_H
#define SP_TOOL_PGO_PROJECT_H

#include "tool/compiler.h"

#include <time.h>

/* The builds of a project, in chronological order.  */
enum sp_build_mode
{
  SP_BUILD_INSTRUMENTED,
  SP_BUILD_PLAIN, /* Without the plugin, as the baseline for timing.  */
  SP_BUILD_OPTIMIZED,
  SP_N_BUILD_MODES
};

enum sp_language
{
  SP_LANGUAGE_C,
  SP_LANGUAGE_CXX,
  SP_N_LANGUAGES
};

struct sp_path_list
{
  char **paths;
  int n_paths;
};

/* The command line.  A string is null if its option was not given.  */
struct sp_pgo_options
{
  const char *output_path, *work_directory, *subdirectory, *system_name;
  const char *build_command, *run_command, *test_command;
  const char *compiler, *plugin;
  long timeout_seconds; /* For training; 0 for none.  */
  long n_jobs;
  bool skip_training, skip_rebuild;

  /* The arguments for the build system.  */
  char **arguments;
  int n_arguments;
};

struct sp_pgo_project
{
  struct sp_pgo_options options;

  /* Canonical paths.  */
  char *source_directory, *work_directory;

  /* A path of WORK_DIRECTORY that needs no quoting, valid in every process
     until this one exits.  */
  char *work_alias;

  /* A compiler's PLUGIN is null if it cannot load the C compiler's.  */
  struct sp_compiler compilers[SP_N_LANGUAGES];
  char *original_search_path; /* $PATH without the wrappers.  */

  const struct sp_recipe *recipe;
  bool in_place;        /* Build in SOURCE_DIRECTORY, not in copies of it.  */
  bool raise_low_level; /* Replace -O0, -Og and -O1 by -O2.  */

  /* The profile for the optimized build, or null to predict.  */
  const char *profile_path;

  /* The latest build.  ROOT_DIRECTORY is SOURCE_DIRECTORY or its copy, and
     BUILD_DIRECTORY is relative to the subdirectory with the build files.  */
  enum sp_build_mode mode;
  char *root_directory;
  const char *build_directory;
  struct timespec start_time;  /* By the file system's clock.  */
  struct sp_path_list outputs; /* The compiled files that it wrote.  */
};

#endif
