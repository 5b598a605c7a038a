/* Lexical features of identifiers: the classes of their words, such as "error"
   or "alloc", and hashes of the words themselves.  */

#ifndef SP_PREDICTOR_FEATURES_IDENTIFIER_CLASSES_H
#define SP_PREDICTOR_FEATURES_IDENTIFIER_CLASSES_H

#include <stdint.h>

enum
{
  /* The entries of identifier-classes.def.  */
  SP_N_IDENTIFIER_CLASSES = 32,

  SP_MAX_WORD_HASHES = 12
};

/* Return a mask with a bit for each class that has a word of IDENTIFIER.  */
uint32_t sp_classify_identifier (const char *identifier);

/* The hash of a whole identifier, then those of its first words and their
   stems.  */
struct sp_word_hashes
{
  uint64_t hashes[SP_MAX_WORD_HASHES];
  int count;
};

/* Set WORDS to the hashes of IDENTIFIER.  */
void sp_hash_words (struct sp_word_hashes *words, const char *identifier);

#endif
