/* Expose the plugin's input files to build tools and caches, each through the
   channel that it reads:

   make, Ninja, ccache's depend mode   the output of -M, -MD and their like
   ccache's direct mode                a line marker for each file, under -E
   ccache's preprocessor mode          a line marker with their digest
   -flto-incremental                   an option with that digest, which WPA
                                       streams into each partition

   None of these reaches an object file, so builds stay reproducible.  */

#include "plugin/output/dependencies.h"

#include "plugin/arguments.h"

extern "C"
{
#include "support/error.h"
#include "support/files.h"
#include "support/hash.h"
#include "support/memory.h"
}

#include "cpplib.h"

#include <dlfcn.h>

/* Only the C and C++ front ends define parse_in, and only the Fortran front
   end defines the two functions.  */
[[gnu::weak]] extern cpp_reader *parse_in;
[[gnu::weak]] void gfc_cpp_add_dep (const char *, bool);
[[gnu::weak]] bool gfc_cpp_makedep ();

/* From mkdeps.h, which GCC does not install.  */
void deps_add_dep (class mkdeps *, const char *);

/* The input files of `staticprof tune' are temporary, and make would fail on a
   missing dependency.  */
bool
lists_dependencies_p ()
{
  return mode_in_p (OPTIMIZING | INSTRUMENTING) && !options.units_directory;
}

static bool
c_family_p ()
{
  return &parse_in && parse_in;
}

/* ccache sets this variable for the compiles that it may cache.  */
static bool
under_ccache_p ()
{
  return getenv ("UNCACHED_ERR_FD");
}

/* Whether the compile writes files that a cache would not restore.  */
static bool
has_extra_output_p ()
{
  return !in_lto_p && (options.emit_directory || options.graphs_directory);
}

/* Return the files and directories that the compile reads.  The plugin itself
   is included only for caches: as with the compiler, other build tools do not
   track it, and some reject a dependency that was not declared to them.  */
static auto_vec<const char *>
get_input_paths ()
{
  auto_vec<const char *> paths;
  Dl_info plugin;

  for (const char *path :
       { options.profile_path, options.model_file, options.tuning_file })
    if (path)
      paths.safe_push (path);
  if ((flag_wpa || under_ccache_p ()) && dladdr (&options, &plugin))
    paths.safe_push (plugin.dli_fname);
  return paths;
}

static bool
add_to_digest (const sp_file *file, void *digest, sp_error *)
{
  *(uint64_t *)digest
      = sp_hash_bytes (*(uint64_t *)digest, file->data, file->size);
  return true;
}

static uint64_t
compute_input_digest ()
{
  uint64_t digest = 0;
  sp_error ignored;

  for (const char *path : get_input_paths ())
    {
      bool readable = sp_read_files (path, add_to_digest, &digest, &ignored);
      digest = sp_hash_combine (digest, readable);
    }

  /* A cache hit would skip the extra output, so never repeat a digest.  */
  if (under_ccache_p () && has_extra_output_p ())
    digest = sp_hash_combine (sp_hash_combine (digest, getpid ()),
                              time (nullptr));
  return digest;
}

/* Whether the contents of the existing input files decide the result.  A
   profile directory can gain a file, and a missing profile can appear.  */
static bool
input_list_complete_p ()
{
  struct stat status;

  if (has_extra_output_p ())
    return false;
  if (!options.profile_path)
    return !options.tuning_file || instrumenting_p ();
  return stat (options.profile_path, &status) == 0 && S_ISREG (status.st_mode);
}

/* Call VISIT on each input file and directory.  */
static void
visit_input_files (void visit (const char *path))
{
  for (const char *path : get_input_paths ())
    sp_list_files (path, visit);

  /* ccache ignores directories, but disables its direct mode if an input is a
     device.  */
  if (under_ccache_p () && !input_list_complete_p ())
    visit (HOST_BIT_BUCKET);
}

static void
add_line_marker (const char *path)
{
  cpp_change_file (parse_in, LC_RENAME, xstrdup (path));
}

/* The markers follow that of the main file, and precede that of `<built-in>',
   so no token gets their location.  */
void
add_input_line_markers ()
{
  if (c_family_p () && flag_preprocess_only
      && !cpp_get_options (parse_in)->preprocessed
      && cpp_get_options (parse_in)->lang != CLK_ASM
      && !get_input_paths ().is_empty ())
    {
      char *name
          = sp_format ("<staticprof %016" PRIx64 ">", compute_input_digest ());

      visit_input_files (add_line_marker);
      add_line_marker (name);
      free (name);
    }
}

static bool
writes_dependencies_p ()
{
  return c_family_p () ? cpp_get_options (parse_in)->deps.style != DEPS_NONE
                       : gfc_cpp_makedep && gfc_cpp_makedep ();
}

/* Return a new copy of PATH without the rule syntax that GCC does not escape.
   Where make and Ninja share no escape, use a wildcard: make expands it, while
   Ninja and ccache treat the file as missing and compile again.  */
static char *
escape_rule_syntax (const char *path)
{
  char *escaped = SP_NEW (char, 2 * strlen (path) + 1), *end = escaped;

  for (; *path; path++)
    {
      if (*path == ':')
        *end++ = '\\';
      *end++ = strchr (";|[\\\n", *path) ? '?' : *path;
    }
  return escaped;
}

static void
add_dependency (const char *path)
{
  /* Make would stop at a missing file, unless -MP gives it a rule.  */
  if (access (path, F_OK) != 0
      && !(c_family_p () && cpp_get_options (parse_in)->deps.phony_targets))
    return;

  char *escaped = escape_rule_syntax (path);
  if (c_family_p ())
    deps_add_dep (cpp_get_deps (parse_in), escaped);
  else
    gfc_cpp_add_dep (escaped, false);
  free (escaped);
}

/* lang_hooks.finish runs after the main file, which must come first, has been
   listed, and also under -E and -fsyntax-only.  */
void
add_input_dependencies ()
{
  if (writes_dependencies_p ())
    visit_input_files (add_dependency);
}

void
add_digest_option ()
{
  char *argument
      = sp_format ("staticprof-digest=%016" PRIx64, compute_input_digest ());

  save_decoded_options = XRESIZEVEC (cl_decoded_option, save_decoded_options,
                                     save_decoded_options_count + 1);
  generate_option (OPT_fplugin_arg_, argument, 1, CL_COMMON,
                   &save_decoded_options[save_decoded_options_count++]);
}
