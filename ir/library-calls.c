/* Recognition of library calls by the name of the built-in function, and the
   numbering of their value profile sites.  */

#include "ir/library-calls.h"

#include "support/memory.h"

#include <string.h>

const struct sp_library_function_info sp_library_functions[] = {
  [SP_LIBRARY_STRCMP] = { "strcmp", SP_FAMILY_SCAN, SP_NONE },
  [SP_LIBRARY_STRNCMP] = { "strncmp", SP_FAMILY_SCAN, 2 },
  [SP_LIBRARY_STRLEN] = { "strlen", SP_FAMILY_SCAN, SP_NONE },
  [SP_LIBRARY_MEMCHR] = { "memchr", SP_FAMILY_SCAN, 2 },
  [SP_LIBRARY_STRCHR] = { "strchr", SP_FAMILY_SCAN, SP_NONE },
  [SP_LIBRARY_STRSPN] = { "strspn", SP_FAMILY_SCAN, SP_NONE },
  [SP_LIBRARY_MEMCPY] = { "memcpy", SP_FAMILY_COPY, 2 },
  [SP_LIBRARY_MEMPCPY] = { "mempcpy", SP_FAMILY_COPY, 2 },
  [SP_LIBRARY_MEMMOVE] = { "memmove", SP_FAMILY_COPY, 2 },
  [SP_LIBRARY_MEMSET] = { "memset", SP_FAMILY_COPY, 2 },
  [SP_LIBRARY_SPRINTF] = { "sprintf", SP_FAMILY_FORMAT, SP_NONE },
  [SP_LIBRARY_SNPRINTF] = { "snprintf", SP_FAMILY_FORMAT, 1 },
  [SP_LIBRARY_PRINTF] = { "printf", SP_FAMILY_FORMAT, SP_NONE },
  [SP_LIBRARY_FPRINTF] = { "fprintf", SP_FAMILY_FORMAT, SP_NONE },
  [SP_LIBRARY_GETC] = { "getc", SP_FAMILY_STREAM, SP_NONE },
  [SP_LIBRARY_FGETC] = { "fgetc", SP_FAMILY_STREAM, SP_NONE },
  [SP_LIBRARY_PUTC] = { "putc", SP_FAMILY_STREAM, SP_NONE },
  [SP_LIBRARY_FPUTC] = { "fputc", SP_FAMILY_STREAM, SP_NONE },
  [SP_LIBRARY_PUTCHAR] = { "putchar", SP_FAMILY_STREAM, SP_NONE },
  [SP_LIBRARY_FREAD] = { "fread", SP_FAMILY_STREAM, SP_NONE },
  [SP_LIBRARY_FWRITE] = { "fwrite", SP_FAMILY_STREAM, SP_NONE },
  [SP_LIBRARY_FPUTS] = { "fputs", SP_FAMILY_STREAM, SP_NONE },
};

/* If *TEXT starts with PREFIX, advance it past that and return true.  */
static bool
skip_prefix (const char **text, const char *prefix)
{
  size_t length = strlen (prefix);

  if (strncmp (*text, prefix, length) != 0)
    return false;
  *text += length;
  return true;
}

enum sp_library_function
sp_lookup_library_function (const char *name)
{
  skip_prefix (&name, "__builtin_");

  const char *suffix = skip_prefix (&name, "__") ? "_chk" : "";
  for (enum sp_library_function function = SP_LIBRARY_OTHER + 1;
       function < SP_N_LIBRARY_FUNCTIONS; function++)
    {
      const char *rest = name;

      if (skip_prefix (&rest, sp_library_functions[function].name)
          && strcmp (rest, suffix) == 0)
        return function;
    }
  return SP_LIBRARY_OTHER;
}

enum sp_library_function
sp_get_library_function (const struct sp_graph *graph,
                         const struct sp_stmt *stmt)
{
  return stmt->opcode == SP_OP_CALL && stmt->detail == SP_CALLEE_LIBRARY
                 && stmt->name != SP_NONE
             ? sp_lookup_library_function (graph->names[stmt->name])
             : SP_LIBRARY_OTHER;
}

/* Whether STMT is a memmove of a variable size, or a scan that does not
   compare with a literal.  Those comparisons are numerous, and their first
   byte nearly always decides.  */
static bool
profiled_move_or_scan_p (const struct sp_graph *graph,
                         const struct sp_stmt *stmt)
{
  enum sp_library_function function = sp_get_library_function (graph, stmt);

  if (function == SP_LIBRARY_MEMMOVE)
    return stmt->n_operands > 2
           && sp_get_operand (graph, stmt, 2)->kind != SP_OPERAND_INTEGER;
  if (function == SP_LIBRARY_OTHER || sp_set_lookup_p (function)
      || sp_library_functions[function].family != SP_FAMILY_SCAN)
    return false;
  for (int i = 0; i < stmt->n_operands; i++)
    if (sp_get_operand (graph, stmt, i)->kind == SP_OPERAND_STRING)
      return false;
  return true;
}

struct sp_length_site *
sp_list_length_sites (const struct sp_graph *graph, int *n_sites)
{
  struct sp_length_site *sites = nullptr;

  *n_sites = 0;
  for (int b = SP_EXIT + 1; b < graph->cfg.n_blocks; b++)
    {
      int site = 0;

      /* Some stored profiles have only the first group, so it comes first.  */
      for (int group = 0; group < 2; group++)
        SP_FOR_EACH_STMT (stmt, graph, b)
          if (group == 0 ? stmt->flags & SP_STMT_VARIABLE_SIZE
                         : profiled_move_or_scan_p (graph, stmt))
            *SP_APPEND (sites, *n_sites)
                = (struct sp_length_site){ (int)(stmt - graph->stmts), b,
                                           site++ };
    }
  return sites;
}
