/* Tagged probabilities in GCC's CFG.  A tagged edge is recognized by both the
   quality and the low bits of its probability, so it needs no side table, and
   GCC's own transformations preserve it.  */

#include "plugin/ifcvt/tagged-probability.h"

#include "plugin/gcc/functions.h"
#include "plugin/gcc/probability.h"

extern "C"
{
#include "optimize/ifcvt/tagged-probability.h"
}

/* Without -fauto-profile, no other probability has this quality.  */
static const profile_quality tagged_quality = AFDO;

/* Give FIRST the tagged probability VALUE, and SECOND its complement, unless
   the guess is too close to 0 or 1 to leave room for a tag.  */
static void
set_tagged_probability (edge first, edge second, int value)
{
  int guess = get_raw_probability (first->probability);

  if (guess < SP_TAG_MODULUS
      || guess > get_max_raw_probability () - SP_TAG_MODULUS)
    return;
  first->probability = profile_probability (value, tagged_quality);
  second->probability = first->probability.invert ();
}

void
tag_branch (edge first, edge second, const double *probability)
{
  int guess = get_raw_probability (first->probability);

  set_tagged_probability (first, second,
                          probability
                              ? sp_encode_probability (guess, *probability)
                              : sp_encode_guess (guess));
}

void
tag_unpredictable_branch (edge first, edge second)
{
  int guess = get_raw_probability (first->probability);

  set_tagged_probability (first, second, sp_encode_unpredictable (guess));
}

void
tag_miss_rate (edge first, edge second, double miss_rate)
{
  int value = get_raw_probability (first->probability);

  if (tagged_branch_p (first->src))
    set_tagged_probability (first, second,
                            sp_encode_miss_rate (value, miss_rate));
}

double
get_tagged_miss_rate (basic_block bb)
{
  return tagged_branch_p (bb) ? sp_decode_miss_rate (get_raw_probability (
                                    EDGE_SUCC (bb, 0)->probability))
                              : 0;
}

bool
decode_branch_probability (basic_block bb, double *probability)
{
  if (EDGE_COUNT (bb->succs) != 2 || flag_auto_profile)
    return false;

  profile_probability visible = EDGE_SUCC (bb, 0)->probability;
  if (!visible.initialized_p () || visible.quality () != tagged_quality)
    return false;
  *probability = to_double (visible);
  return sp_decode_probability (get_raw_probability (visible), probability);
}

bool
tagged_branch_p (basic_block bb)
{
  double probability;

  return decode_branch_probability (bb, &probability);
}

bool
tagged_unpredictable_p (basic_block bb)
{
  return tagged_branch_p (bb)
         && sp_tagged_unpredictable_p (
             get_raw_probability (EDGE_SUCC (bb, 0)->probability));
}

/* This propagates the differences of edge counts in reverse postorder.  They
   cancel out where the arms of a branch reconverge.  */
void
decode_tagged_branches (const_bitmap excluded)
{
  hash_map<edge, profile_count> old_counts;

  for (basic_block bb : get_reverse_postorder ())
    {
      profile_count count = bb->count, old_sum = profile_count::zero ();
      double probability;
      bool decode = !bitmap_bit_p (excluded, bb->index)
                    && decode_branch_probability (bb, &probability);
      edge_iterator ei;
      edge e;

      FOR_EACH_EDGE (e, ei, bb->preds)
        if (profile_count *old_count = old_counts.get (e))
          {
            count += e->count ();
            old_sum += *old_count;
          }
      count -= old_sum;

      bool count_changed = count.nonzero_p () && bb->count.nonzero_p ()
                           && count.differs_from_p (bb->count);
      if (decode || count_changed)
        FOR_EACH_EDGE (e, ei, bb->succs)
          old_counts.put (e, e->count ());
      if (count_changed)
        bb->count = count;
      if (decode)
        {
          EDGE_SUCC (bb, 0)->probability = from_double (probability, GUESSED);
          EDGE_SUCC (bb, 1)->probability
              = EDGE_SUCC (bb, 0)->probability.invert ();
          if (current_ir_type () != IR_GIMPLE)
            update_br_prob_note (bb);
        }
    }
}

unsigned
decode_all_tagged_branches ()
{
  decode_tagged_branches (auto_bitmap ());
  return 0;
}
