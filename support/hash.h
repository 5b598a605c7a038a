/* The hash function for function identities, block hashes and model tokens.
   Profiles and models store its results, so it must never change.  */

#ifndef SP_SUPPORT_HASH_H
#define SP_SUPPORT_HASH_H

#include <stdint.h>
#include <string.h>

/* Fold VALUE into HASH, with the finalizer of SplitMix64.  */
static inline uint64_t
sp_hash_combine (uint64_t hash, uint64_t value)
{
  hash = (hash ^ value) + 0x9e3779b97f4a7c15U;
  hash = (hash ^ hash >> 30) * 0xbf58476d1ce4e5b9U;
  hash = (hash ^ hash >> 27) * 0x94d049bb133111ebU;
  return hash ^ hash >> 31;
}

static inline uint64_t
sp_hash_string (uint64_t hash, const char *text)
{
  while (*text)
    hash = sp_hash_combine (hash, (unsigned char)*text++);
  return sp_hash_combine (hash, 0);
}

static inline uint64_t
sp_hash_bytes (uint64_t hash, const void *bytes, size_t size)
{
  hash = sp_hash_combine (hash, size);
  for (size_t i = 0; i < size; i += sizeof hash)
    {
      uint64_t word = 0;

      /* With a constant size, the common case compiles to one load.  */
      if (size - i >= sizeof word)
        memcpy (&word, (const char *)bytes + i, sizeof word);
      else
        memcpy (&word, (const char *)bytes + i, size - i);
      hash = sp_hash_combine (hash, word);
    }
  return hash;
}

#endif
