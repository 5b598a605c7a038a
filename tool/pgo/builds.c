/* Building a project in each mode.  A recipe builds a new copy of the sources,
   since even an out-of-tree build or its tests may write to them.  The user's
   build command runs in place.  */

#include "tool/pgo/builds.h"

#include "support/file-tree.h"
#include "support/memory.h"
#include "tool/pgo/commands.h"
#include "tool/pgo/files/compiled-files.h"
#include "tool/pgo/files/source-copy.h"
#include "tool/pgo/files/work-directory.h"
#include "tool/pgo/recipes.h"
#include "tool/pgo/wrappers.h"

#include <error.h>
#include <libgen.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

const char *const sp_build_names[SP_N_BUILD_MODES]
    = { "instrumented", "plain", "optimized" };

char *
sp_get_build_root (const struct sp_pgo_project *project,
                   enum sp_build_mode mode)
{
  if (project->in_place)
    return sp_copy_string (project->source_directory);
  return sp_format ("%s/%s%s", project->work_directory,
                    mode == SP_BUILD_OPTIMIZED ? "" : "temporary/",
                    sp_build_names[mode]);
}

/* Return the new path of the directory with the build files in PROJECT's root
   directory.  */
static char *
get_recipe_directory (const struct sp_pgo_project *project)
{
  const char *subdirectory = project->options.subdirectory;

  return sp_format ("%s/%s", project->root_directory,
                    subdirectory ? subdirectory : ".");
}

/* Return the build directory for PROJECT's recipe.  The sources may have their
   own `build'.  */
static const char *
choose_build_directory (const struct sp_pgo_project *project)
{
  if (!project->recipe || !project->recipe->out_of_tree)
    return ".";
  if (project->in_place)
    return sp_get_pgo_path (project, "build");

  char *directory = get_recipe_directory (project),
       *path = sp_format ("%s/build", directory);
  bool available
      = rmdir (path) == 0 || !sp_directory_has_p (directory, "build");

  free (path);
  free (directory);
  return available ? "build" : "_build";
}

/* Return the configured directory in which the user's build command has
   written PROJECT's outputs, or else the current directory.  */
static const char *
detect_build_directory (const struct sp_pgo_project *project)
{
  for (int i = 0; i < project->outputs.n_paths; i++)
    {
      char *directory = sp_copy_string (project->outputs.paths[i]);

      for (char *slash; strcmp (directory, project->source_directory) != 0
                        && (slash = strrchr (directory, '/'));)
        {
          *slash = '\0';
          if (sp_directory_has_p (directory, "CMakeCache.txt")
              || sp_directory_has_p (directory, "meson-private")
              || sp_directory_has_p (directory, "config.status"))
            return directory;
        }
      free (directory);
    }
  return ".";
}

/* Return true if the directory of the absolute PATH exists and, with its
   symbolic links resolved, is in PROJECT's work directory.  */
static bool
parent_in_copy_p (const struct sp_pgo_project *project, const char *path)
{
  char *copy = sp_copy_string (path),
       *directory = realpath (dirname (copy), nullptr);
  bool found
      = directory && sp_strip_directory (directory, project->work_directory);

  free (directory);
  free (copy);
  return found;
}

/* Link each program and library of PROJECT's out-of-tree build to where a
   build in the sources would have put it, unless a source file has that path.
   The user's commands can then name them alike for every build system.  */
static void
link_programs_into_sources (const struct sp_pgo_project *project)
{
  char *recipe_directory = get_recipe_directory (project);
  char *path = sp_format ("%s/%s", recipe_directory, project->build_directory);
  char *build_directory = realpath (path, nullptr);

  for (int i = 0; build_directory && i < project->outputs.n_paths; i++)
    {
      const char *output = project->outputs.paths[i],
                 *name = sp_strip_directory (output, build_directory);

      if (!name || !sp_linked_file_p (output))
        continue;

      char *link_path = sp_format ("%s/%s", recipe_directory, name);
      if (parent_in_copy_p (project, link_path))
        {
          sp_remove_backdated_file (link_path);
          [[maybe_unused]] int status = symlink (output, link_path);
        }
      free (link_path);
    }
  free (build_directory);
  free (path);
  free (recipe_directory);
}

void
sp_remove_source_copy (struct sp_pgo_project *project)
{
  if (project->in_place)
    return;

  /* The paths in the compiler log lead through the copy.  */
  sp_discard_outputs (project);
  sp_remove_tree (project->root_directory);
}

/* Create the root directory of PROJECT's build in MODE, with no compiled file
   up to date.  */
static void
prepare_root_directory (struct sp_pgo_project *project,
                        enum sp_build_mode mode)
{
  if (project->root_directory)
    sp_discard_outputs (project);
  project->mode = mode;
  free (project->root_directory);
  project->root_directory = sp_get_build_root (project, mode);
  if (!project->in_place)
    {
      sp_remove_tree (project->root_directory);
      sp_copy_source_tree (project->source_directory, project->root_directory);
    }
  sp_backdate_compiled_files (project);
  project->build_directory = choose_build_directory (project);
  project->start_time = sp_reset_compiler_log (project);
}

/* Run SCRIPT for PROJECT's build in MODE, and return true on success.  If
   EMIT_DIRECTORY is not null, the plugin writes its predictions there.  */
static bool
run_build_script (const struct sp_pgo_project *project,
                  enum sp_build_mode mode, struct sp_script script,
                  const char *emit_directory)
{
  script.log_name = sp_build_names[mode];
  sp_reset_compiler_log (project);
  sp_write_wrappers (project, mode, emit_directory);

  struct sp_script_result result = sp_run_script (project, script);
  if (emit_directory)
    sp_write_wrappers (project, mode, nullptr);
  return result.exit_status == 0;
}

/* Configure and build PROJECT in MODE, and return true on success.  The
   predictions and the compiler log omit the configuration's test programs.  */
static bool
configure_and_build (struct sp_pgo_project *project, enum sp_build_mode mode)
{
  const struct sp_recipe *recipe = project->recipe;
  const struct sp_script configure
      = { .text = recipe ? recipe->configure : nullptr,
          .verb = "configuring",
          .object = "the project" };
  const struct sp_script build
      = { .text = recipe ? recipe->build : project->options.build_command,
          .verb = "building",
          .object = "the project",
          .from_user = !recipe };
  char *predictions = nullptr;

  prepare_root_directory (project, mode);
  if (mode == SP_BUILD_INSTRUMENTED)
    sp_remove_tree (predictions
                    = sp_get_pgo_path (project, SP_PREDICTIONS_DIRECTORY));

  bool ok = (!configure.text
             || run_build_script (project, mode, configure, nullptr))
            && run_build_script (project, mode, build, predictions);
  free (predictions);
  return ok;
}

/* After a failure, build PROJECT in MODE again with one job, if its makefiles
   may lack dependencies.  On success, return true and keep that setting.  The
   build starts over, since a failed rule may have left an incomplete
   target.  */
static bool
retry_serially (struct sp_pgo_project *project, enum sp_build_mode mode)
{
  long n_jobs = project->options.n_jobs;

  if (n_jobs == 1 || !project->recipe || project->recipe->out_of_tree
      || sp_directory_has_p (project->root_directory, "Makefile.am"))
    return false;
  error (0, 0, "the parallel build failed; trying one job");
  project->options.n_jobs = 1;
  if (configure_and_build (project, mode))
    return true;
  project->options.n_jobs = n_jobs;
  return false;
}

/* Return true if PROJECT's latest build has called no wrapper, and its outputs
   have only functions that were compiled without the plugin.  */
static bool
plugin_bypassed_p (const struct sp_pgo_project *project)
{
  if (sp_read_compiler_log (project, nullptr).n_units > 0)
    return false;

  struct sp_audit_statistics statistics = sp_audit_outputs (project);
  bool bypassed = statistics.n_units == 0 && statistics.n_without_plugin > 0;

  sp_audit_statistics_free (&statistics);
  return bypassed;
}

/* Return true if PROJECT's latest build, in MODE, compiled code with the
   plugin.  */
static bool
plugin_used_p (const struct sp_pgo_project *project, enum sp_build_mode mode)
{
  if (mode == SP_BUILD_INSTRUMENTED)
    return sp_directory_has_p (project->work_directory,
                               SP_PREDICTIONS_DIRECTORY);
  if (mode == SP_BUILD_OPTIMIZED && plugin_bypassed_p (project))
    return false;

  /* Outputs outside the root directory are unknown without the wrappers.  */
  return project->outputs.n_paths > 0
         || (!project->recipe
             && (sp_read_compiler_log (project, nullptr).n_units > 0
                 || strstr (project->options.build_command,
                            "STATICPROF_FLAGS")));
}

/* Exit if PROJECT's latest build, of a copy, has an output beside that copy or
   in the original sources.  The builds would share it, and the result would
   lack it.  */
static void
check_outputs_in_copy (const struct sp_pgo_project *project)
{
  for (int i = 0; i < project->outputs.n_paths; i++)
    {
      const char *path = project->outputs.paths[i];

      if (!sp_strip_directory (path, project->root_directory)
          && (sp_strip_directory (path, project->work_directory)
              || sp_strip_directory (path, project->source_directory)))
        error (EXIT_FAILURE, 0,
               "the build writes %s, outside its copy of the sources; run "
               "this command in a parent directory with --subdirectory, or "
               "build in place with --build",
               sp_get_display_path (project, path));
    }
}

enum sp_build_result
sp_build_project (struct sp_pgo_project *project, enum sp_build_mode mode)
{
  error (0, 0, "building %s, with %s", sp_build_names[mode],
         project->recipe ? project->recipe->description
                         : project->options.build_command);
  if (!configure_and_build (project, mode) && !retry_serially (project, mode))
    return SP_BUILD_FAILED;

  /* A few units at a low level are deliberate; a majority is a default for
     debugging.  */
  struct sp_compiler_log log = sp_read_compiler_log (project, nullptr);
  if (!project->raise_low_level && !sp_user_selects_low_level_p ()
      && 2 * log.n_low_level_units > log.n_units)
    {
      error (0, 0, "the project compiles below -O2; raising that to -O2");
      project->raise_low_level = true;
      if (!configure_and_build (project, mode))
        return SP_BUILD_FAILED;
    }

  sp_collect_outputs (project);
  if (!project->in_place && !project->options.skip_rebuild)
    check_outputs_in_copy (project);
  if (!project->recipe)
    project->build_directory = detect_build_directory (project);
  else if (project->recipe->out_of_tree && !project->in_place)
    link_programs_into_sources (project);
  return plugin_used_p (project, mode) ? SP_BUILD_SUCCEEDED
                                       : SP_BUILD_LACKS_PLUGIN;
}
