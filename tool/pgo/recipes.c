/* The recipes for each build system, and their selection by the files in a
   project.  recipes.sh defines their commands.  */

#include "tool/pgo/recipes.h"

#include "support/files.h"
#include "support/memory.h"

#include <error.h>
#include <fnmatch.h>
#include <glob.h>
#include <stdlib.h>
#include <string.h>

#define MAKEFILE "{GNUmakefile,makefile,Makefile}"

/* A generated makefile would build in the directory that was configured.  */
#define GENERATED_MAKEFILE "{configure,config.status,CMakeCache.txt}"

#define COMPILER_OVERRIDES "CC=\"$CC\" CXX=\"$CXX\""

/* In order of preference.  A distributed `configure' is what a release is
   tested with; other build files beside it are often incomplete.  */
static const struct sp_recipe recipes[] = {
  { .system_name = "autotools",
    .description = "./configure",
    .build_file = "configure",
    .configured_file = "config.status",
    .configure = "run_configure \"$@\"",
    .build = "build_make",
    .enable_tests = "enable_configure_tests \"$@\"" },
  { .system_name = "meson",
    .description = "Meson",
    .build_file = "meson.build",
    .configured_file = "*/meson-private",
    .out_of_tree = true,
    .configure = "configure_meson \"$@\"",
    .build = "build_meson",
    .enable_tests = "enable_meson_tests" },
  { .system_name = "cmake",
    .description = "CMake",
    .build_file = "CMakeLists.txt",
    .configured_file = "{,*/}CMakeCache.txt",
    .out_of_tree = true,
    .configure = "configure_cmake \"$@\"",
    .build = "build_cmake",
    .enable_tests = "enable_cmake_tests" },
  { .system_name = "autotools",
    .description = "the bootstrap script",
    .build_file = "{autogen.sh,bootstrap.sh,bootstrap,buildconf}",
    .configure = "run_bootstrap \"$@\"",
    .build = "build_make",
    .enable_tests = "enable_configure_tests \"$@\"" },
  { .system_name = "autotools",
    .description = "autoreconf",
    .build_file = "configure.{ac,in}",
    .configure = "run_autoreconf \"$@\"",
    .build = "build_make",
    .enable_tests = "enable_configure_tests \"$@\"" },
  { .system_name = "make",
    .description = "make",
    .build_file = MAKEFILE,
    .conflict = GENERATED_MAKEFILE,
    .build = "build_make \"$@\"",
    .make_arguments = "\"$@\"" },

  /* For a makefile that names another compiler, or an absolute path.  */
  { .system_name = "make",
    .description = "make with CC and CXX overridden",
    .build_file = MAKEFILE,
    .conflict = GENERATED_MAKEFILE,
    .build = "build_make " COMPILER_OVERRIDES " \"$@\"",
    .make_arguments = COMPILER_OVERRIDES " \"$@\"" },

  /* For a makefile whose default goal only prints help.  */
  { .system_name = "make",
    .description = "make all",
    .build_file = MAKEFILE,
    .conflict = GENERATED_MAKEFILE,
    .build = "build_make \"$@\" all",
    .make_arguments = "\"$@\"" },
};

bool
sp_build_system_name_p (const char *name)
{
  for (int i = 0; i < SP_LENGTH (recipes); i++)
    if (strcmp (name, recipes[i].system_name) == 0)
      return true;
  return false;
}

/* Return the new path of the first file in DIRECTORY that matches PATTERN, or
   null if there is none or PATTERN is null.  */
static char *
find_file (const char *directory, const char *pattern)
{
  char *full_pattern, *path = nullptr;
  size_t size;
  glob_t matches;

  if (!pattern)
    return nullptr;

  FILE *stream = sp_check_allocation (open_memstream (&full_pattern, &size));
  for (const char *c = directory; *c; c++)
    fprintf (stream, "%s%c", strchr ("*?[{}\\", *c) ? "\\" : "", *c);
  fprintf (stream, "/%s", pattern);
  fclose (stream);
  if (glob (full_pattern, GLOB_BRACE, nullptr, &matches) == 0)
    path = sp_copy_string (matches.gl_pathv[0]);
  globfree (&matches);
  free (full_pattern);
  return path;
}

static bool
has_file_p (const char *directory, const char *pattern)
{
  char *path = find_file (directory, pattern);
  bool found = path;

  free (path);
  return found;
}

/* Return the recipes that apply to DIRECTORY, as sp_select_recipes does.  If
   SYSTEM_NAME is not null, they are limited to that build system.  */
static const struct sp_recipe **
list_recipes (const char *directory, const char *system_name)
{
  const struct sp_recipe **list
      = SP_NEW (const struct sp_recipe *, SP_LENGTH (recipes) + 1);
  int n_listed = 0;

  for (int configured = 1; configured >= 0; configured--)
    for (const struct sp_recipe *recipe = recipes;
         recipe < recipes + SP_LENGTH (recipes); recipe++)
      if ((!system_name || strcmp (system_name, recipe->system_name) == 0)
          && has_file_p (directory, recipe->build_file)
          && !has_file_p (directory, recipe->conflict)
          && has_file_p (directory, recipe->configured_file) == configured)
        list[n_listed++] = recipe;
  return list;
}

/* Return the new path of the only directory that matches the glob PATTERN and
   has build files for the main program, or null if there is none.  Exit if
   there are several.  SYSTEM_NAME is as for list_recipes.  */
static char *
find_subdirectory (const char *pattern, const char *system_name)
{
  static const char auxiliary[]
      = "?(*/)@(doc?(s)|man|po|test?(s|suite)|example?(s)|sample?(s)|demo?(s)|"
        "bench*|fuzz*|contrib|third?party|vendor|debian|build-pgo)/*";
  char *found = nullptr;
  glob_t matches = {};

  glob (pattern, 0, nullptr, &matches);
  for (size_t i = 0; i < matches.gl_pathc; i++)
    {
      const char *directory = matches.gl_pathv[i];
      const struct sp_recipe **list = list_recipes (directory, system_name);

      if (*list
          && fnmatch (auxiliary, directory, FNM_EXTMATCH | FNM_CASEFOLD) != 0)
        {
          if (found)
            error (EXIT_FAILURE, 0,
                   "both %s and %s have build files; select one with "
                   "--subdirectory",
                   found, directory);
          found = sp_copy_string (directory);
        }
      free (list);
    }
  globfree (&matches);
  return found;
}

const struct sp_recipe **
sp_select_recipes (struct sp_pgo_project *project)
{
  static const char *const subdirectory_patterns[] = { "src/", "*/", "*/*/" };
  struct sp_pgo_options *options = &project->options;
  const struct sp_recipe **list
      = list_recipes (options->subdirectory ? options->subdirectory : ".",
                      options->system_name);

  if (!*list && !options->system_name
      && has_file_p (".", "{CMakeCache.txt,meson-private,config.status}"))
    error (
        EXIT_FAILURE, 0,
        "%s is a build directory; run this command at the top of the sources",
        project->source_directory);
  for (int i = 0; i < SP_LENGTH (subdirectory_patterns) && !*list
                  && !options->subdirectory;
       i++)
    if ((options->subdirectory
         = find_subdirectory (subdirectory_patterns[i], options->system_name)))
      {
        error (0, 0, "using the build files in %s", options->subdirectory);
        free (list);
        list = list_recipes (options->subdirectory, options->system_name);
      }
  if (!*list)
    error (EXIT_FAILURE, 0,
           "%s has no build files for %s; give the build command with --build",
           options->subdirectory ? options->subdirectory
                                 : project->source_directory,
           options->system_name ? options->system_name
                                : "CMake, Meson, Autotools or make");
  return list;
}

/* The sp_file_reader that succeeds if FILE has the path component `..'.  */
static bool
find_parent_reference (const struct sp_file *file, void *, struct sp_error *)
{
  return memmem (file->data, file->size, "../", strlen ("../"))
         || memmem (file->data, file->size, "/..", strlen ("/.."));
}

bool
sp_uses_parent_directory_p (const struct sp_pgo_project *project,
                            const struct sp_recipe *recipe)
{
  const char *subdirectory = project->options.subdirectory;
  char *path = subdirectory || (recipe->configure && !recipe->out_of_tree)
                   ? nullptr
                   : find_file (".", recipe->build_file);
  struct sp_error ignored;
  bool found
      = path && sp_read_file (path, find_parent_reference, nullptr, &ignored);

  free (path);
  return found;
}
