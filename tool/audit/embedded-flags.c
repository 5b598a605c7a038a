/* Detecting the plugin's flags in installed text files.  A file counts as
   installed by its directory, or by a name that conventionally stores
   compiler flags.  */

#include "tool/audit/embedded-flags.h"

#include "support/json/lines.h"
#include "support/memory.h"

#include <fnmatch.h>
#include <regex.h>
#include <stdlib.h>
#include <string.h>

bool
sp_installed_file_p (const char *path)
{
  static const char documentation[] = "?(*/)share/@(doc|man|info)/*";
  static const char installed[] = "?(*/)@(usr|opt|etc)/*";
  static const char stores_flags[]
      = "@(*.pc|*[-_]config|*-config-*|*[cC]onfig.sh|*[cC]onfig.cmake|"
        "*[tT]argets*.cmake|Config.pm|Config_heavy.pl|_sysconfigdata*|"
        "_sysconfig_vars*|rbconfig.rb|Makeconf|Makefile.global)";

  return fnmatch (documentation, path, FNM_EXTMATCH) != 0
         && (fnmatch (installed, path, FNM_EXTMATCH) == 0
             || fnmatch (stores_flags, basename (path), FNM_EXTMATCH) == 0);
}

bool
sp_text_file_p (const struct sp_file *file)
{
  return !memchr (file->data, '\0', file->size);
}

/* Return true if LINE has a flag that loads the plugin, passes it an argument,
   or names a spec file or directory of staticprof.  */
static bool
has_plugin_flag_p (const char *line)
{
  static const char pattern[]
      = "(^|[^[:alnum:]])-(fplugin|iplugindir|specs[= ]|B ?/)"
        "([^[:space:]]|\\\\ )*staticprof"
        "|'-(fplugin|specs)=[^']*staticprof";
  regex_t regex;

  if (regcomp (&regex, pattern, REG_EXTENDED | REG_NOSUB) != 0)
    sp_check_allocation (nullptr);

  bool found = regexec (&regex, line, 0, nullptr, 0) == 0;
  regfree (&regex);
  return found;
}

long
sp_find_embedded_flags (const struct sp_file *file)
{
  static const char keyword[] = "staticprof";
  struct sp_line_reader lines = { .file = file };
  bool found = false;

  while (!found && sp_read_next_line (&lines))
    if (memmem (lines.text, lines.length, keyword, strlen (keyword)))
      {
        char *line = sp_check_allocation (strndup (lines.text, lines.length));

        found = has_plugin_flag_p (line);
        free (line);
      }
  return found ? lines.number : 0;
}
