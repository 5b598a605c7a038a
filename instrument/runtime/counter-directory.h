/* SPDX-License-Identifier: 0BSD

   Selection of the counter directory or of a recorder, and opening of the
   module's files through either.  Part of runtime.c.  */

#ifndef SP_INSTRUMENT_RUNTIME_COUNTER_DIRECTORY_H
#define SP_INSTRUMENT_RUNTIME_COUNTER_DIRECTORY_H

#include "files.h"
#include "module.h"
#include "recorder.h"
#include "text.h"

#include <sys/auxv.h>
#include <sys/prctl.h>

__attribute__ ((weak)) unsigned long __getauxval (unsigned long type);

/* Return true if the process is set-ID or has file capabilities.  A static
   executable may lack getauxval, but the kernel then has made it
   undumpable.  */
static bool
privileged_p (void)
{
  return syscall0 (SYS_getuid) != syscall0 (SYS_geteuid)
         || syscall0 (SYS_getgid) != syscall0 (SYS_getegid)
         || (__getauxval ? __getauxval (AT_SECURE) != 0
                         : syscall3 (SYS_prctl, PR_GET_DUMPABLE, 0, 0) != 1);
}

/* Return the value of the environment variable whose name and equals sign are
   PREFIX, or null if it is unset or empty.  */
static const char *
get_variable (const char *prefix)
{
  for (char **entry = &__environ ? __environ : NULL; entry && *entry; entry++)
    {
      const char *value = skip_prefix (*entry, prefix);

      if (value)
        return *value ? value : NULL;
    }
  return NULL;
}

/* Truncate the module's path to LENGTH, append as much of TEXT as fits, and
   return the new length.  */
static long
append_path_text (long length, const char *text)
{
  return append_text (module->path + length,
                      module->path + sizeof module->path, text)
         - module->path;
}

/* Like append_path_text, for the digits of NUMBER in BASE.  */
static long
append_path_number (long length, unsigned long long number, unsigned base)
{
  return append_number (module->path + length,
                        module->path + sizeof module->path, number, base)
         - module->path;
}

/* Select DIRECTORY, creating it if necessary, or the directory beside the
   executable if DIRECTORY is null.  Return true if it exists.  The stored path
   is absolute, because a child may need it after chdir.  */
static bool
select_directory (const char *directory)
{
  long path = (long)module->path, length = 0;

  if (!directory)
    length = syscall3 (SYS_readlink, (long)"/proc/self/exe", path,
                       MAX_DIRECTORY_LENGTH);
  else if (*directory != '/')
    length = syscall3 (SYS_getcwd, path, MAX_DIRECTORY_LENGTH, 0) - 1;
  if (length < 0)
    return false;
  if (directory && length > 0)
    length = append_path_text (length, "/");
  length = append_path_text (length, directory ? directory
                                               : SP_COUNTER_DIRECTORY_SUFFIX);
  if (length >= MAX_DIRECTORY_LENGTH)
    return false;
  if (directory)
    make_private_directory (path);
  module->directory_length = append_path_text (length, "/");
  return syscall3 (SYS_access, path, F_OK, 0) == 0;
}

/* Select the first that exists of the directory in the environment variable, a
   recorder, and the directory beside the executable.
   SP_PREFER_RECORDER_VARIABLE swaps the first two.  Return false if the
   process must not or cannot write counters.  */
static bool
select_destination (void)
{
  bool is_privileged = privileged_p ();
  const char *directory
      = is_privileged ? NULL
                      : get_variable (SP_COUNTER_DIRECTORY_VARIABLE "=");
  bool has_directory = directory && select_directory (directory);

  if (!has_directory || get_variable (SP_PREFER_RECORDER_VARIABLE "="))
    module->recorder_pid = find_recorder (is_privileged);
  return has_directory || module->recorder_pid
         || (!is_privileged && !directory && select_directory (NULL));
}

/* Return true if the effective user owns the counter directory.  */
static bool
owns_directory_p (void)
{
  struct stat status;

  status.st_uid = 0;
  module->path[module->directory_length] = '\0';
  return syscall3 (SYS_stat, (long)module->path, (long)&status, 0) == 0
         && status.st_uid == syscall0 (SYS_geteuid);
}

/* Return the path of the module's file with NUMBER and SUFFIX.  The name
   depends on the effective user, so users share no file.  */
static long
build_file_path (unsigned long number, const char *suffix)
{
  long length = append_path_number (
      module->directory_length,
      combine_hash (module->digest, syscall0 (SYS_geteuid)), 16);

  append_path_text (
      append_path_number (append_path_text (length, "-"), number, 10), suffix);
  return (long)module->path;
}

/* Open the module's file with NUMBER and SUFFIX.  Return its descriptor, or a
   negated errno value.  */
static long
open_module_file (unsigned long number, const char *suffix)
{
  long path = build_file_path (number, suffix);

  return module->recorder_pid
             ? request_file (module->recorder_pid,
                             module->path + module->directory_length)
             : open_private_file (path);
}

#endif
