/* The identity by which a function is matched between compilations.  */

#ifndef SP_IR_IDENTITY_H
#define SP_IR_IDENTITY_H

#include <stdint.h>

struct sp_identity
{
  char *name;    /* The assembler name.  */
  char *unit;    /* The source file; empty for a COMDAT function.  */
  uint64_t cfg;  /* The CFG hash.  Counts apply if it is equal.  */
  uint64_t code; /* The statement hash, which breaks ties.  */

  /* Distinguishes translation units with the same file name; see
     sp_make_unit_key.  It is 0 for a COMDAT function, or if the profile does
     not store it.  */
  uint64_t unit_key;
};

enum
{
  /* The low bits of `cfg' and `code' that a compact profile keeps.  */
  SP_TRUNCATED_HASH_BITS = 18
};

/* Return true if the hashes A and B are equal, or one is the other
   truncated.  */
static inline bool
sp_hashes_match_p (uint64_t a, uint64_t b)
{
  const uint64_t mask = (1 << SP_TRUNCATED_HASH_BITS) - 1;

  return a == b || a == (b & mask) || (a & mask) == b;
}

/* Three-way comparison of A and B that ignores their unit keys.  */
int sp_identity_compare (const struct sp_identity *a,
                         const struct sp_identity *b);
struct sp_identity sp_identity_copy (const struct sp_identity *identity);
void sp_identity_free (struct sp_identity *identity);

/* Return the number of trailing path components that the unit names A and B
   have in common, or 1 if both are empty.  Build directories vary, so 1
   suffices for a match.  */
int sp_get_unit_similarity (const char *a, const char *b);

/* Return the key of a translation unit.  Its directory cannot be used, since
   that may be the checkout directory, whose name varies.  The high 32 bits are
   a hash of FIRST_SYMBOL, the lexicographically first public symbol that the
   unit defines: it is unique in a program, and few edits change it.  If
   FIRST_SYMBOL is empty, the low 32 bits come from MAIN_HASH, which
   distinguishes the main units of different programs.  */
uint64_t sp_make_unit_key (const char *first_symbol, uint64_t main_hash);

/* Return a rank below SP_MAX_UNIT_RANK that increases with the likelihood that
   A and B belong to the same unit.  It is 0 if and only if
   sp_get_unit_similarity is 0.  */
int sp_rank_unit_match (const struct sp_identity *a,
                        const struct sp_identity *b);

enum
{
  SP_MAX_UNIT_RANK = 1 << 12
};

/* Return a hash of IDENTITY's function name and the base name of its unit.
   Two identities have the same hash if their names are equal and their units
   have a nonzero similarity.  */
uint64_t sp_hash_name_and_file (const struct sp_identity *identity);

/* Return a new relative name for the source file PATH that does not depend on
   the location of the checkout.  DIRECTORY is the compiler's working
   directory.  */
char *sp_make_portable_path (const char *path, const char *directory);

#endif
