/* Quoting words for the shell.  */

#ifndef SP_TOOL_SHELL_WORDS_H
#define SP_TOOL_SHELL_WORDS_H

#include <stdio.h>

/* Return true if a shell would not read WORD literally.  */
bool sp_needs_quoting_p (const char *word);

/* Write WORD to STREAM, quoted for the shell if necessary.  */
void sp_write_shell_word (FILE *stream, const char *word);

/* Write the N_WORDS WORDS to STREAM, quoted, each after a space.  */
void sp_write_shell_words (FILE *stream, char *const *words, size_t n_words);

#endif
