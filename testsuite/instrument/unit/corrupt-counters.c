/* Random corruption of raw counters never crashes the reader, and the profile
   that it returns can be written and read back.

   $ compile_with_plugin +instrument "$TESTSUITE/instrument/corrupt-counters.c" \
       -o program
   $ compile_with_plugin +instrument "$TESTSUITE/instrument/atomic-counters.c" \
       -o threaded
   $ for program in program program program threaded; do
   $   (ulimit -f 16; STATICPROF_COUNTERS=intact ./$program)
   $ done
   $ MALLOC_PERTURB_=165 run_unit_test corrupt_counters intact  */

#include "testsuite/lib/unit.h"

#include "instrument/counter-reader.h"
#include "support/files.h"
#include "support/memory.h"
#include "profile/file/profile-file.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

/* Replace a random digit among the SIZE bytes of TEXT.  That mostly preserves
   the syntax, and so exercises the code beyond the parser.  */
static void
corrupt_text (char *text, int size)
{
  int index = random_below (size);

  while (index < size - 1 && !isdigit ((unsigned char)text[index]))
    index++;
  text[index] = "0123456789-"[random_below (11)];
}

/* Replace one of the N_WORDS WORDS, near a nonzero one: most are unused.  */
static void
corrupt_words (int64_t *words, int n_words)
{
  const int64_t values[]
      = { 0, -1, random_below (40), INT64_MAX, INT64_MIN, (int64_t)1 << 55 };
  int index = random_below (n_words);

  while (index < n_words - 1 && words[index] == 0)
    index++;
  index += random_below (4);
  index = SP_MIN (index, n_words - 1);
  words[index] = values[random_below (SP_LENGTH (values))];
}

/* Write to STREAM a corrupted, and sometimes truncated, copy of the sp_file at
   CONTEXT.  */
static void
write_corrupt_copy (FILE *stream, const void *context)
{
  const struct sp_file *file = context;
  int size = (int)file->size;
  void *copy = memcpy (sp_allocate_array (size, 1), file->data, size);

  while (random_below (2))
    if (file->data[0] == '{')
      corrupt_text (copy, size);
    else
      corrupt_words (copy, size / (int)sizeof (int64_t));
  fwrite (copy, 1, random_below (16) ? size : random_below (size), stream);
  free (copy);
}

static bool
copy_with_corruption (const struct sp_file *file, void *directory,
                      struct sp_error *error)
{
  char *path = sp_format ("%s/%s", (char *)directory, basename (file->path));
  bool ok = sp_replace_file (path, write_corrupt_copy, file, error);

  free (path);
  return ok;
}

static void
check_loss (const struct sp_error *loss)
{
  CHECK (loss->message[0]);
}

UNIT_TEST (corrupt_counters, 1000)
{
  struct sp_profile profile = {}, copy = {};
  struct sp_counter_reader *reader
      = sp_create_counter_reader ("corrupt", random_below (2), check_loss);
  struct sp_error error;

  CHECK (sp_make_directory ("corrupt", &error));
  CHECK (
      sp_read_files (test_argument, copy_with_corruption, "corrupt", &error));
  if (sp_finish_reading_counters (reader, &profile, &error)
      && profile.n_records > 0)
    {
      mark_case_relevant ();
      CHECK (sp_write_profile (&profile, "copy", &error));
      CHECK (sp_read_profile (
          &copy, "copy", (struct sp_read_options){ .weight = 1 }, &error));
      CHECK (copy.n_records == profile.n_records);
    }
  sp_free_counter_reader (reader);
  sp_profile_free (&profile);
  sp_profile_free (&copy);
}
