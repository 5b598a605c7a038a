/* Demangling of symbols, and elision of template arguments by counting angle
   brackets.  */

#include "report/symbol-names.h"

#include "support/memory.h"
#include "support/text.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum
{
  MAX_FULL_NAME_LENGTH = 80
};

/* From the C++ runtime.  <cxxabi.h> is not valid C.  */
char *__cxa_demangle (const char *symbol, char *buffer, size_t *length,
                      int *status);

char *
sp_demangle_symbol (const char *symbol)
{
  /* The demangler would decode a C function `f' as the type float.  */
  char *name = strncmp (symbol, "_Z", 2) == 0
                   ? __cxa_demangle (symbol, nullptr, nullptr, nullptr)
                   : nullptr;

  return sp_sanitize_text (name ? name : sp_copy_string (symbol));
}

/* Return the length of the token at TEXT.  That is 1 except for operator names
   and `->', whose angle brackets are not a template's.  */
static size_t
get_token_length (const char *text)
{
  static const char keyword[] = "operator";
  size_t length = strlen (keyword);

  if (strncmp (text, keyword, length) == 0)
    return length + strspn (text + length, "<=>-");
  return strncmp (text, "->", 2) == 0 ? 2 : 1;
}

char *
sp_format_display_name (const char *symbol)
{
  char *name = sp_demangle_symbol (symbol);

  if (strlen (name) <= MAX_FULL_NAME_LENGTH)
    return name;

  char *elided = SP_NEW (char, 4 * strlen (name) + 1), *end = elided;
  int depth = 0;
  for (const char *c = name; *c && depth >= 0; c += get_token_length (c))
    {
      depth -= *c == '>';
      if (depth == 0)
        end = *c == '<' ? stpcpy (end, "<...")
                        : mempcpy (end, c, get_token_length (c));
      depth += *c == '<';
    }

  /* An expression in the name can leave the angle brackets unbalanced.  */
  free (depth == 0 ? name : elided);
  return depth == 0 ? elided : name;
}

char *
sp_format_callers (const char *callers, bool with_lines, const char *separator)
{
  char *copy = sp_copy_string (callers), *rest = copy, *text;
  size_t size;
  FILE *stream = sp_check_allocation (open_memstream (&text, &size));

  for (char *line; (line = strsep (&rest, ";")) && rest;)
    {
      char *name = sp_format_display_name (strsep (&line, ":"));

      fputs (name, stream);
      if (with_lines && line)
        fprintf (stream, ":%d", atoi (line));
      fputs (separator, stream);
      free (name);
    }
  fclose (stream);
  free (copy);
  return text;
}
