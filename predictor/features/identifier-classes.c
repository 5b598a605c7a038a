/* Splitting of identifiers into words, and classification of the words.

   A word ends at a character that is no letter, or at a camelCase boundary;
   case is then ignored.  Words are hashed incrementally, so one pass looks up
   every prefix as well as the whole word in a hash table that is built from
   identifier-classes.def on first use.  */

#include "predictor/features/identifier-classes.h"

#include "support/hash.h"
#include "support/memory.h"

enum
{
  N_SLOTS = 1024,
  STEM_LENGTH = 4,
  LOWERCASE_BIT = 0x20
};

static const char *const class_words[] = {
#define SP_IDENTIFIER_CLASS(name, words) words,
#include "predictor/features/identifier-classes.def"
#undef SP_IDENTIFIER_CLASS
};

static_assert (SP_LENGTH (class_words) == SP_N_IDENTIFIER_CLASSES,
               "SP_N_IDENTIFIER_CLASSES must match identifier-classes.def");

/* A table with linear probing from the hash of a word, including any `*', to
   its classes.  A slot without classes is empty.  */
static struct slot
{
  uint64_t hash;
  uint32_t classes;
} slots[N_SLOTS];

/* Return the slot that has HASH, or the empty one where it belongs.  */
static struct slot *
find_slot (uint64_t hash)
{
  unsigned i = hash % N_SLOTS;

  while (slots[i].classes && slots[i].hash != hash)
    i = (i + 1) % N_SLOTS;
  return &slots[i];
}

static void
build_word_table (void)
{
  for (int i = 0; i < SP_N_IDENTIFIER_CLASSES; i++)
    for (const char *c = class_words[i]; *c; c += *c == ' ')
      {
        uint64_t hash = 0;
        while (*c && *c != ' ')
          hash = sp_hash_combine (hash, *c++);
        struct slot *slot = find_slot (hash);
        slot->hash = hash;
        slot->classes |= 1U << i;
      }
}

/* Unlike <ctype.h>, these ignore the locale, which must not change the
   generated code.  */
static bool
lowercase_p (char c)
{
  return c >= 'a' && c <= 'z';
}

static bool
uppercase_p (char c)
{
  return c >= 'A' && c <= 'Z';
}

/* Return true if the letter at C is the last of its word.  */
static bool
ends_word_p (const char *c)
{
  return !lowercase_p (c[1])
         && !(uppercase_p (c[0]) && uppercase_p (c[1]) && !lowercase_p (c[2]));
}

uint32_t
sp_classify_identifier (const char *identifier)
{
  static bool initialized;
  uint32_t classes = 0;
  uint64_t hash = 0;

  if (!initialized)
    build_word_table ();
  initialized = true;

  for (const char *c = identifier; *c; c++)
    if (lowercase_p (*c) || uppercase_p (*c))
      {
        hash = sp_hash_combine (hash, *c | LOWERCASE_BIT);
        classes |= find_slot (sp_hash_combine (hash, '*'))->classes;
        if (ends_word_p (c))
          {
            classes |= find_slot (hash)->classes;
            hash = 0;
          }
      }
  return classes;
}

void
sp_hash_words (struct sp_word_hashes *words, const char *identifier)
{
  uint64_t hash = 0;
  int length = 0;

  words->hashes[0] = sp_hash_string (1, identifier);
  words->count = 1;
  for (const char *c = identifier; *c && words->count < SP_MAX_WORD_HASHES;
       c++)
    if (lowercase_p (*c) || uppercase_p (*c))
      {
        hash = sp_hash_combine (hash, *c | LOWERCASE_BIT);
        if (++length == STEM_LENGTH || ends_word_p (c))
          words->hashes[words->count++] = hash;
        if (ends_word_p (c))
          hash = length = 0;
      }
}
