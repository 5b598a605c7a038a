/* Formatting and parsing of build notes, which are lists of KEY=VALUE fields.
   The parser ignores unknown keys.  */

#include "profile/build-note.h"

#include "support/hash.h"
#include "support/memory.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define PREFIX "staticprof: "

const char *const sp_function_status_names[SP_N_STATUSES]
    = { "measured", "matched", "predicted", "instrumented", "unoptimized",
        "size",     "cold",    "excluded",  "unpredicted",  "large" };

const char sp_lto_link_note[] = PREFIX "link";

static const char unit_prefix[] = PREFIX "unit=";
static const char names_label[] = " names=";

enum
{
  NAME_HASH_DIGITS = 6
};

uint32_t
sp_hash_file_name (const char *path)
{
  return (uint32_t)sp_hash_string (0, basename (path));
}

uint32_t
sp_hash_symbol_name (const char *name)
{
  return sp_hash_string (0, name) >> (64 - 4 * NAME_HASH_DIGITS);
}

char *
sp_format_build_note (const struct sp_build_note *note)
{
  char *text;
  size_t size;
  FILE *stream = sp_check_allocation (open_memstream (&text, &size));

  fprintf (stream, "%s%016" PRIx64 " file=%08" PRIx32 " public=%u",
           unit_prefix, note->unit, note->file, note->n_public);
  if (note->has_names)
    fputs (names_label, stream);
  for (int i = 0; i < note->n_names; i++)
    fprintf (stream, "%0*" PRIx32, NAME_HASH_DIGITS, note->names[i]);
  for (int i = 0; i < SP_N_STATUSES; i++)
    if (note->n_functions[i] > 0)
      fprintf (stream, " %s=%u", sp_function_status_names[i],
               note->n_functions[i]);
  if (note->n_tuned > 0)
    fprintf (stream, " tuned=%u", note->n_tuned);
  if (note->lto)
    fputs (" lto=1", stream);
  fclose (stream);
  return sp_check_allocation (text);
}

/* Return the value of the field KEY in TEXT, parsed in BASE, or 0 if it is
   absent.  */
static uint64_t
parse_field (const char *text, const char *key, int base)
{
  char *label = sp_format (" %s=", key);
  const char *found = strstr (text, label);
  uint64_t value
      = found ? strtoull (found + strlen (label), nullptr, base) : 0;

  free (label);
  return value;
}

/* Append to NOTE the name hashes at the start of DIGITS.  */
static void
parse_names (const char *digits, struct sp_build_note *note)
{
  size_t length = strspn (digits, "0123456789abcdef");
  char key[NAME_HASH_DIGITS + 1] = "";

  note->has_names = true;
  for (size_t i = 0; i + NAME_HASH_DIGITS <= length; i += NAME_HASH_DIGITS)
    {
      memcpy (key, digits + i, NAME_HASH_DIGITS);
      *SP_APPEND (note->names, note->n_names) = strtoul (key, nullptr, 16);
    }
}

bool
sp_parse_build_note (const char *text, struct sp_build_note *note)
{
  if (strncmp (text, unit_prefix, strlen (unit_prefix)) != 0)
    return false;

  const char *names = strstr (text, names_label);
  *note = (struct sp_build_note){};
  if (names)
    parse_names (names + strlen (names_label), note);
  note->unit = parse_field (text, "unit", 16);
  note->file = parse_field (text, "file", 16);
  note->n_public = parse_field (text, "public", 10);
  note->n_tuned = parse_field (text, "tuned", 10);
  note->lto = parse_field (text, "lto", 10);
  for (int i = 0; i < SP_N_STATUSES; i++)
    note->n_functions[i] = parse_field (text, sp_function_status_names[i], 10);
  return true;
}
