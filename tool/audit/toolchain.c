/* Identifying toolchain code.  A linked file does not record the origin of its
   functions, and a name is not enough, since a program may define its own
   `malloc' or `__helper'.  So read the toolchain's objects and archives, and
   match functions by name and size.  */

#include "tool/audit/toolchain.h"

#include "support/memory.h"
#include "tool/compiler.h"

#include <glob.h>
#include <jansson.h>
#include <stdlib.h>
#include <string.h>

/* The start files and static libraries of a toolchain.  */
static const char file_pattern[]
    = "{*crt[1in].o,crt{begin,end,fastmath,prec}*.o,"
      "lib{gcc,gcc_eh,gcov,atomic,gomp,itm,quadmath,gfortran,ssp,*_nonshared,"
      "{a,hwa,l,t,ub}san,stdc++*,supc++,"
      "c,m,m-[0-9]*,mvec,pthread,dl,rt,resolv,util,anl}.a}";

static int
compare_symbols (const void *first, const void *second)
{
  const struct sp_function_symbol *a = first, *b = second;
  return sp_compare_symbol_keys (&a->key, &b->key);
}

/* Mark the functions of BINARY that are also in the toolchain object MEMBER,
   and return true if there are any.  BINARY's must be sorted by key.  */
static bool
mark_functions (struct sp_binary *binary, const struct sp_binary *member)
{
  struct sp_function_symbol *functions = binary->functions;
  bool linked = false;

  for (int i = 0; functions && i < member->n_functions; i++)
    {
      struct sp_function_symbol *found
          = bsearch (&member->functions[i], functions, binary->n_functions,
                     sizeof *functions, compare_symbols);
      if (!found)
        continue;

      /* Each unit has its own copy of a static function from a header.  */
      uint64_t key = found->key;
      while (found > functions && found[-1].key == key)
        found--;
      for (; found < functions + binary->n_functions && found->key == key;
           found++)
        found->from_toolchain = true;
      linked = true;
    }
  return linked;
}

/* Return true if MEMBER has no functions, and one of its variables is in
   BINARY, whose variable keys must be sorted.  */
static bool
data_linked_p (const struct sp_binary *binary, const struct sp_binary *member)
{
  if (member->n_functions > 0 || !binary->variable_keys)
    return false;
  for (int i = 0; i < member->n_variables; i++)
    if (bsearch (&member->variable_keys[i], binary->variable_keys,
                 binary->n_variables, sizeof *binary->variable_keys,
                 sp_compare_symbol_keys))
      return true;
  return false;
}

/* Mark one file symbol of BINARY for each one of MEMBER.  The user's code may
   have another file of the same name.  */
static void
mark_files (struct sp_binary *binary, const struct sp_binary *member)
{
  for (int i = 0; i < member->n_files; i++)
    for (int j = 0; j < binary->n_files; j++)
      if (!binary->files[j].from_toolchain
          && binary->files[j].hash == member->files[i].hash)
        {
          binary->files[j].from_toolchain = true;
          break;
        }
}

/* Mark the code in LIST that comes from the object or archive PATH.  If PATH
   is unreadable, its code is counted as the user's.  */
static void
mark_library (struct sp_binary_list *list, const char *path)
{
  struct sp_binary_list library = {};
  struct sp_error ignored;

  sp_scan_path (&library, path, &ignored);
  for (int i = 0; i < list->n_binaries; i++)
    for (int j = 0; j < library.n_binaries; j++)
      if (mark_functions (&list->binaries[i], &library.binaries[j])
          || data_linked_p (&list->binaries[i], &library.binaries[j]))
        mark_files (&list->binaries[i], &library.binaries[j]);
  sp_binary_list_free (&library);
}

/* Add the toolchain's files in DIRECTORY to PATHS, a JSON object that serves
   as a set.  */
static void
collect_libraries_in_directory (json_t *paths, const char *directory)
{
  char *pattern = sp_format ("%s/%s", directory, file_pattern);
  glob_t matches;

  if (glob (pattern, GLOB_BRACE, nullptr, &matches) == 0)
    for (size_t i = 0; i < matches.gl_pathc; i++)
      {
        char *path = realpath (matches.gl_pathv[i], nullptr);

        if (path)
          json_object_set_new_nocheck (paths, path, json_null ());
        free (path);
      }
  globfree (&matches);
  free (pattern);
}

/* The same for each library directory of the compiler COMMAND, if it runs.  */
static void
collect_compiler_libraries (json_t *paths, const char *command)
{
  char *directories = sp_get_library_path (command);

  for (char *rest = directories; rest;)
    collect_libraries_in_directory (paths, strsep (&rest, ":"));
  free (directories);
}

void
sp_mark_toolchain_code (struct sp_binary_list *list, const char *compiler)
{
  json_t *paths = json_object (), *unused;
  uint64_t versions = 0;
  const char *path;

  for (int i = 0; i < list->n_binaries; i++)
    {
      struct sp_binary *binary = &list->binaries[i];

      versions |= binary->gcc_versions;
      if (binary->functions)
        qsort (binary->functions, binary->n_functions,
               sizeof *binary->functions, compare_symbols);
      if (binary->variable_keys)
        qsort (binary->variable_keys, binary->n_variables,
               sizeof *binary->variable_keys, sp_compare_symbol_keys);
    }
  collect_compiler_libraries (paths, compiler);
  for (int major = 0; versions != 0; major++, versions >>= 1)
    if (versions & 1)
      {
        char *command = sp_format ("gcc-%d", major);

        collect_compiler_libraries (paths, command);
        free (command);
      }
  json_object_foreach (paths, path, unused)
    mark_library (list, path);
  json_decref (paths);
}
