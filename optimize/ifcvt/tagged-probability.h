/* Tagged probabilities: two branch probabilities in one fixed-point value.

   Whether GCC if-converts a branch depends on its probability, so the visible
   probability of an if-conversion candidate must be GCC's own guess until that
   is decided.  If the jump remains, block placement needs the estimated
   probability.  It is encoded as a tag in the low bits of the guess, where it
   survives inlining, LTO streaming, block duplication and branch inversion.

   Guesses and tagged values are fixed-point numbers in which 1 is a power of
   two of at least 2^20.  */

#ifndef SP_OPTIMIZE_IFCVT_TAGGED_PROBABILITY_H
#define SP_OPTIMIZE_IFCVT_TAGGED_PROBABILITY_H

/* The tag is the value modulo this.  Encoding changes a guess by at most half
   as much.  */
enum
{
  SP_TAG_MODULUS = 4096
};

/* Return GUESS tagged with PROBABILITY.  */
int sp_encode_probability (int guess, double probability);

/* Return GUESS with a tag which says that it is also the estimate.  */
int sp_encode_guess (int guess);

/* Return GUESS with the tag of an unpredictable branch, which decodes to a
   probability of 0.5.  */
int sp_encode_unpredictable (int guess);

/* Return the tagged VALUE, with an upper bound on MISS_RATE added to its tag
   if the probability does not imply that bound already.  */
int sp_encode_miss_rate (int value, double miss_rate);

/* Return the bound that sp_encode_miss_rate has added to VALUE, or 0.  */
double sp_decode_miss_rate (int value);

/* Whether VALUE has the tag of an unpredictable branch.  */
bool sp_tagged_unpredictable_p (int value);

/* Return true if VALUE has a valid tag, and then set *PROBABILITY to the
   encoded probability; for the tag of sp_encode_guess, leave it unchanged.
   The complement of a value decodes to the complement of its probability.  */
bool sp_decode_probability (int value, double *probability);

#endif
