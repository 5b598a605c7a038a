/* Quoting words for the shell.  */

#include "tool/shell-words.h"

#include <fnmatch.h>

bool
sp_needs_quoting_p (const char *word)
{
  return !*word || fnmatch ("*[!-+=/.,:@%_a-zA-Z0-9]*", word, 0) == 0;
}

void
sp_write_shell_word (FILE *stream, const char *word)
{
  bool needs_quotes = sp_needs_quoting_p (word);

  if (needs_quotes)
    fputc ('\'', stream);
  for (; *word; word++)
    if (*word == '\'')
      fputs ("'\\''", stream);
    else
      fputc (*word, stream);
  if (needs_quotes)
    fputc ('\'', stream);
}

void
sp_write_shell_words (FILE *stream, char *const *words, size_t n_words)
{
  for (size_t i = 0; i < n_words; i++)
    {
      fputc (' ', stream);
      sp_write_shell_word (stream, words[i]);
    }
}
