/* Recompile a unit by repeating the command of its compiler proper, from the
   unit description.  The plugin's `omit=' drops the bodies of the functions
   that are not being tuned, which makes this much cheaper than a build.  Jobs
   that differ only in late parameters form a group, and share the parser and
   the IPA passes through the plugin's `variants='.  */

#include "tune/replay/recompile.h"

#include "support/files.h"
#include "support/memory.h"
#include "support/process.h"

#include <fcntl.h>
#include <fnmatch.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <unistd.h>

/* The sampler unwinds through frame pointers.  A replacement must be able to
   stand in for its original, so no caller may rely on a callee's register
   usage or stack alignment, and each entry needs room for a jump.  A target
   clone would hide its function from the samples.  */
const char *const sp_capture_flags[]
    = { "-fno-omit-frame-pointer",           "-fno-ipa-ra",
        "-fno-ipa-stack-alignment",          "-falign-functions=16",
        "-fplugin-arg-staticprof-skip=twin", nullptr };

static const char *const variant_flags[] = { "-fno-ipa-ra",
                                             "-fno-ipa-stack-alignment",
                                             "-ffunction-sections",
                                             "-fdata-sections",
                                             "-g0",
                                             "-w",
                                             nullptr };

/* The CPU time limit of a compilation.  Settings that exceed it are
   useless.  */
static const rlim_t max_compile_seconds = 600;

/* The jobs of one run of the compiler proper.  The files of all have the stem
   of the first.  */
struct job_group
{
  struct sp_compile_job **jobs;
  int n_jobs;
  pid_t process;
};

/* Return the new path of the tuning of job number INDEX in GROUP, followed by
   SUFFIX.  */
static char *
get_tuning_path (const struct job_group *group, int index, const char *suffix)
{
  const char *stem = group->jobs[0]->stem;

  return index ? sp_format ("%s.tuning.%d%s", stem, index, suffix)
               : sp_format ("%s.tuning%s", stem, suffix);
}

/* Write to STREAM the symbols of the unit that the sp_compile_job at CONTEXT
   does not need, one a line.  */
static void
write_omit_list (FILE *stream, const void *context)
{
  const struct sp_compile_job *job = context;
  json_t *symbol;

  for (size_t i = 0; (symbol = sp_get_unit_element (job->unit, "symbols", i));
       i++)
    {
      bool tuned = false;

      for (int e = 0; e < job->tuning.n_entries; e++)
        tuned
            |= sp_symbol_derives_from_p (sp_get_unit_string (symbol, "name"),
                                         job->tuning.entries[e].identity.name);
      if (!tuned)
        fprintf (stream, "%s\n", sp_get_unit_string (symbol, "name"));
    }
}

/* Return true if ARGUMENT was added for the captured build and must be
   dropped.  *SEEN_FLAGS is a bitmap of the sp_capture_flags seen so far: a
   second occurrence is the user's own.  */
static bool
capture_only_flag_p (const char *argument, unsigned *seen_flags)
{
  for (int i = 0; sp_capture_flags[i]; i++)
    if (strcmp (argument, sp_capture_flags[i]) == 0 && !(*seen_flags >> i & 1))
      {
        *seen_flags |= 1U << i;
        return true;
      }
  return fnmatch ("-fplugin@(=*staticprof?(.so)|-arg-staticprof-@(units|"
                  "tuning|emit|graphs)=*)",
                  argument, FNM_EXTMATCH)
         == 0;
}

/* Return the new, null-terminated argument vector of the compiler proper for
   GROUP, with the files PLUGIN and PROFILE.  */
static const char **
build_compiler_command (const struct job_group *group, const char *plugin,
                        const char *profile)
{
  const struct sp_compile_job *job = group->jobs[0];
  const char **arguments = nullptr;
  unsigned seen_flags = 0;
  int n = 0;
  json_t *argument;

  for (size_t i = 0;
       (argument = sp_get_unit_element (job->unit, "command", i)); i++)
    {
      if (json_is_string (argument)
          && !capture_only_flag_p (json_string_value (argument), &seen_flags))
        *SP_APPEND (arguments, n) = json_string_value (argument);
      if (i == 0)
        *SP_APPEND (arguments, n) = sp_format ("-fplugin=%s", plugin);
    }
  for (int i = 0; variant_flags[i]; i++)
    *SP_APPEND (arguments, n) = variant_flags[i];
  *SP_APPEND (arguments, n)
      = sp_format ("-fplugin-arg-staticprof-profile=%s", profile);
  *SP_APPEND (arguments, n)
      = sp_format ("-fplugin-arg-staticprof-omit=%s.omit", job->stem);
  if (!job->untuned)
    *SP_APPEND (arguments, n) = sp_format ("-fplugin-arg-staticprof-tuning=%s",
                                           get_tuning_path (group, 0, ""));
  *SP_APPEND (arguments, n)
      = sp_format ("-fplugin-arg-staticprof-variants=%d", group->n_jobs - 1);
  *SP_APPEND (arguments, n) = "-o";
  *SP_APPEND (arguments, n) = get_tuning_path (group, 0, ".s");
  *SP_APPEND (arguments, n) = nullptr;
  return arguments;
}

/* Run the command ARGUMENTS, and return true if it succeeds.  */
static bool
run_command (const char *const *arguments)
{
  pid_t child = sp_fork_process (
      &(struct sp_fork_options){ .kill_with_parent = true });

  if (child == 0)
    {
      execvp (arguments[0], (char *const *)arguments);
      _exit (SP_EXEC_FAILURE_STATUS);
    }
  return sp_wait_for_process (child) == 0;
}

/* In a child process, run the compiler proper for GROUP, with the files PLUGIN
   and PROFILE, and then the driver to assemble the output for each job.  */
[[gnu::noreturn]] static void
compile_group (const struct job_group *group, const char *plugin,
               const char *profile)
{
  const json_t *unit = group->jobs[0]->unit->json;

  setrlimit (RLIMIT_CPU,
             &(struct rlimit){ max_compile_seconds, max_compile_seconds });
  if (chdir (sp_get_unit_string (unit, "folder")) != 0)
    _exit (EXIT_FAILURE);

  /* The status of the compiler is that of the first job.  The others have no
     assembly file if they fail.  */
  bool first_succeeded
      = run_command (build_compiler_command (group, plugin, profile));

  for (int i = !first_succeeded; i < group->n_jobs; i++)
    run_command ((const char *[]){ sp_get_unit_string (unit, "driver"), "-c",
                                   get_tuning_path (group, i, ".s"), "-o",
                                   sp_format ("%s.o", group->jobs[i]->stem),
                                   nullptr });
  _exit (EXIT_SUCCESS);
}

/* Start a process that compiles GROUP with its output in the log file of the
   first job.  Return its ID, or -1.  */
static pid_t
start_group (const struct job_group *group, const char *plugin,
             const char *profile)
{
  char *path = sp_format ("%s.log", group->jobs[0]->stem);
  int log = open (path, O_WRONLY | O_CREAT | O_TRUNC | O_CLOEXEC,
                  S_IRUSR | S_IWUSR);
  const int streams[] = { SP_STREAM_NULL, log, log };
  const struct sp_fork_options options
      = { .streams = streams, .kill_with_parent = true };

  free (path);
  if (log < 0)
    return -1;

  pid_t child = sp_fork_process (&options);
  if (child == 0)
    compile_group (group, plugin, profile);
  close (log);
  return child;
}

/* Wait for the process of GROUP, and record which of its jobs succeeded.  */
static void
finish_group (const struct job_group *group)
{
  bool finished = sp_wait_for_process (group->process) == 0;

  for (int i = 0; i < group->n_jobs; i++)
    {
      char *path = sp_format ("%s.o", group->jobs[i]->stem);

      group->jobs[i]->succeeded = finished && access (path, F_OK) == 0;
      free (path);
    }
}

static bool
write_group_inputs (const struct job_group *group, struct sp_error *error)
{
  char *omit = sp_format ("%s.omit", group->jobs[0]->stem);
  bool ok = sp_replace_file (omit, write_omit_list, group->jobs[0], error);

  for (int i = 0; ok && i < group->n_jobs; i++)
    {
      char *tuning = get_tuning_path (group, i, "");

      ok = sp_write_tuning (&group->jobs[i]->tuning, tuning, error);
      free (tuning);
    }
  free (omit);
  return ok;
}

/* Return true if the jobs A and B compile alike up to the end of inlining.  */
static bool
same_early_compilation_p (const struct sp_compile_job *a,
                          const struct sp_compile_job *b)
{
  bool same = a->unit == b->unit && !a->untuned && !b->untuned
              && a->tuning.n_entries == b->tuning.n_entries;

  for (int i = 0; same && i < a->tuning.n_entries; i++)
    {
      const struct sp_tuning_entry *first = &a->tuning.entries[i],
                                   *second = &b->tuning.entries[i];
      struct sp_settings mixed = first->settings;

      sp_copy_early_settings (&mixed, &second->settings);
      same = sp_same_function_p (&first->identity, &second->identity)
             && sp_settings_equal_p (&mixed, &first->settings);
    }
  return same;
}

/* Divide the N_JOBS JOBS into the zeroed GROUPS of at most MAX_SIZE, and
   return their number.  */
static int
group_jobs (struct sp_compile_job *jobs, int n_jobs, int max_size,
            struct job_group *groups)
{
  int n_groups = 0;

  for (struct sp_compile_job *job = jobs; job < jobs + n_jobs; job++)
    {
      struct job_group *group = groups;

      while (group->n_jobs > 0
             && (group->n_jobs == max_size
                 || !same_early_compilation_p (group->jobs[0], job)))
        group++;
      n_groups += group->n_jobs == 0;
      *SP_APPEND (group->jobs, group->n_jobs) = job;
    }
  return n_groups;
}

bool
sp_compile_units (struct sp_compile_job *jobs, int n_jobs, const char *plugin,
                  const char *profile, int parallelism, struct sp_error *error)
{
  /* A group is compiled sequentially, so a larger one would leave cores
     idle.  */
  int max_size = (n_jobs + parallelism - 1) / parallelism;
  struct job_group *groups = SP_NEW (struct job_group, n_jobs);
  int n_groups = group_jobs (jobs, n_jobs, max_size, groups);
  bool ok = true;

  for (int i = 0; ok && i < n_groups; i++)
    ok = write_group_inputs (&groups[i], error);
  for (int i = 0; ok && i < n_groups + parallelism; i++)
    {
      if (i >= parallelism)
        finish_group (&groups[i - parallelism]);
      if (i < n_groups)
        groups[i].process = start_group (&groups[i], plugin, profile);
    }
  for (int i = 0; i < n_groups; i++)
    free (groups[i].jobs);
  free (groups);
  return ok;
}
