/* Formatting of a branch's condition in C syntax, from the names in its graph.
   An operand is expanded by at most one operator; "..." stands for a value
   that has no name.  */

#include "predictor/explain/condition-format.h"

#include "support/memory.h"

#include <inttypes.h>
#include <stdio.h>

const char *const sp_comparison_operators[]
    = { [SP_EQUAL] = "==",
        [SP_NOT_EQUAL] = "!=",
        [SP_LESS] = "<",
        [SP_NOT_LESS] = ">=",
        [SP_GREATER] = ">",
        [SP_NOT_GREATER] = "<=",
        [SP_UNORDERED] = "unordered with",
        [SP_ORDERED] = "ordered with" };

static const char *const operators[] = {
  [SP_OP_ADD] = "+",      [SP_OP_SUBTRACT] = "-", [SP_OP_POINTER_PLUS] = "+",
  [SP_OP_MULTIPLY] = "*", [SP_OP_DIVIDE] = "/",   [SP_OP_REMAINDER] = "%",
  [SP_OP_AND] = "&",      [SP_OP_OR] = "|",       [SP_OP_XOR] = "^"
};

/* Print STMT, a call or a load that has a name.  */
static void
print_access (FILE *stream, const struct sp_graph *graph,
              const struct sp_stmt *stmt)
{
  bool is_load = stmt->opcode == SP_OP_LOAD;
  const struct sp_operand *base = is_load && stmt->n_operands > 0
                                      ? sp_get_operand (graph, stmt, 0)
                                      : nullptr;

  if (base && base->type == SP_TYPE_RECORD_POINTER && base->name != SP_NONE)
    fprintf (stream, "%s->", graph->names[base->name]);
  fputs (graph->names[stmt->name], stream);
  if (!is_load || stmt->detail == SP_ACCESS_ELEMENT)
    fputs (is_load ? "[...]" : " (...)", stream);
}

/* If OPERAND is a constant or has a name, print it and return true.  */
static bool
print_constant_or_name (FILE *stream, const struct sp_graph *graph,
                        const struct sp_operand *operand)
{
  const struct sp_stmt *def = sp_get_def_stmt (graph, operand);

  if (operand->kind == SP_OPERAND_INTEGER)
    fprintf (stream, "%" PRId64, operand->value);
  else if (operand->kind == SP_OPERAND_FLOAT && operand->value == 0)
    fputs ("0.0", stream);
  else if (operand->name != SP_NONE && graph->names[operand->name][0])
    fprintf (stream,
             operand->kind == SP_OPERAND_STRING    ? "\"%s\""
             : operand->kind == SP_OPERAND_ADDRESS ? "&%s"
                                                   : "%s",
             graph->names[operand->name]);
  else if (def && def->name != SP_NONE)
    print_access (stream, graph, def);
  else
    return false;
  return true;
}

/* The same for OPERAND or, failing that, for OPERAND without its
   conversions.  */
static bool
try_print_name (FILE *stream, const struct sp_graph *graph,
                const struct sp_operand *operand)
{
  return print_constant_or_name (stream, graph, operand)
         || print_constant_or_name (stream, graph,
                                    sp_strip_conversions (graph, operand));
}

/* Print OPERAND as a constant, a name or a dereference.  */
static void
print_term (FILE *stream, const struct sp_graph *graph,
            const struct sp_operand *operand)
{
  const struct sp_stmt *def
      = sp_get_def_stmt (graph, sp_strip_conversions (graph, operand));

  if (try_print_name (stream, graph, operand))
    return;
  if (!def || def->opcode != SP_OP_LOAD || def->n_operands == 0)
    {
      fputs ("...", stream);
      return;
    }

  const struct sp_operand *address = sp_get_operand (graph, def, 0);
  const struct sp_stmt *sum = sp_get_def_stmt (graph, address);
  bool is_indexed
      = sum && sum->opcode == SP_OP_POINTER_PLUS && address->name == SP_NONE;

  fputs (is_indexed ? "" : "*", stream);
  if (!try_print_name (stream, graph,
                       is_indexed ? sp_get_operand (graph, sum, 0) : address))
    fputs ("...", stream);
  fputs (is_indexed ? "[...]" : "", stream);
}

/* Print STMT's two operands with the function PRINT, and SYMBOL between
   them.  */
static void
print_binary (FILE *stream, const struct sp_graph *graph,
              const struct sp_stmt *stmt, const char *symbol,
              typeof (print_term) *print)
{
  print (stream, graph, sp_get_operand (graph, stmt, 0));
  fprintf (stream, " %s ", symbol);
  print (stream, graph, sp_get_operand (graph, stmt, 1));
}

/* Print the operand ORIGINAL, looking through __builtin_expect.  Expand it if
   it is a binary operation without a name.  */
static void
print_expression (FILE *stream, const struct sp_graph *graph,
                  const struct sp_operand *original)
{
  const struct sp_stmt *hint
      = sp_get_def_stmt (graph, sp_strip_conversions (graph, original));
  const struct sp_operand *operand
      = hint && (hint->flags & SP_STMT_EXPECT) && hint->n_operands > 0
            ? sp_get_operand (graph, hint, 0)
            : original;
  const struct sp_stmt *def
      = sp_get_def_stmt (graph, sp_strip_conversions (graph, operand));
  const char *symbol = !def || def->n_operands != 2 ? nullptr
                       : def->opcode == SP_OP_COMPARE
                           ? SP_GET_NAME (sp_comparison_operators, def->detail)
                           : SP_GET_NAME (operators, def->opcode);

  if (!symbol)
    print_term (stream, graph, operand);
  else if (!try_print_name (stream, graph, operand))
    {
      fputc ('(', stream);
      print_binary (stream, graph, def, symbol, print_term);
      fputc (')', stream);
    }
}

char *
sp_format_condition (const struct sp_graph *graph, int block)
{
  const struct sp_stmt *branch = sp_get_last_stmt (graph, block);
  char *text;
  size_t size;
  FILE *stream = sp_check_allocation (open_memstream (&text, &size));

  print_binary (stream, graph, branch, sp_comparison_operators[branch->detail],
                print_expression);
  fclose (stream);
  return text;
}
