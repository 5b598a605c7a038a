/* Indirect call promotion to a function of another unit, under -flto.

   A direct reference to the target would break the link of a program that
   lacks it.  Instead, the call gets an indirect call histogram, and each
   public function a profile ID, as under -fprofile-use.  GCC's ipa-profile
   pass in the link, with or without the plugin, then makes the call
   speculative if it has the target and can inline it.  */

#include "plugin/ipa/promotion/indirect-call-promotion-lto.h"

#include "plugin/annotate/function-profile.h"
#include "plugin/arguments.h"
#include "plugin/export/identity.h"
#include "plugin/ipa/promotion/indirect-call-promotion.h"

extern "C"
{
#include "ir/graph.h"
#include "support/hash.h"
}

/* The histogram of counts from which an LTO link computes its hot threshold,
   in GCC's ipa-profile.cc.  */
extern vec<struct histogram_entry *> histogram;

/* Return the positive profile ID of the function NAME in UNIT.  If two
   functions collide, the link promotes no call to either.  */
static int
compute_profile_id (const char *name, const char *unit)
{
  return sp_hash_string (sp_hash_string (0, name), lbasename (unit)) % INT_MAX
         + 1;
}

bool
link_can_promote_p (gcall *call)
{
  /* The link would let an exception escape from a noexcept function that
     contains or inlines the call.  A call with its own landing pad is safe. */
  return flag_generate_lto && flag_ipa_profile && !gcc_has_feedback_p ()
         && (!stmt_could_throw_p (cfun, call) || lookup_stmt_eh_lp (call) > 0);
}

void
promote_at_link (gcall *call, const sp_promotion &promotion)
{
  /* The total count, the number of targets, and the ID and count of each.  */
  const gcov_type counters[]
      = { SP_PROB_BASE, 1,
          compute_profile_id (promotion.target->name, promotion.target->unit),
          (gcov_type)(promotion.probability * SP_PROB_BASE) };
  histogram_value value = gimple_alloc_histogram_value (
      cfun, HIST_TYPE_INDIR_CALL, call, get_called_pointer (call));

  value->n_counters = ARRAY_SIZE (counters);
  value->hvalue.counters
      = XDUPVEC (gcov_type, counters, ARRAY_SIZE (counters));
  gimple_add_histogram_value (cfun, call, value);
}

static void
assign_profile_ids ()
{
  cgraph_node *node;

  FOR_EACH_DEFINED_FUNCTION (node)
    if (TREE_PUBLIC (node->decl) && !node->alias && inlinable_target_p (node))
      {
        char *unit = get_profile_unit (node->function_symbol ()->decl);
        node->profile_id
            = compute_profile_id (get_profile_name (node->decl), unit);
        free (unit);
      }
}

void
prepare_lto_promotion ()
{
  /* The link would optimize everything below its hot threshold for size.  */
  histogram.truncate (0);
  assign_profile_ids ();
}

bool
gate_lto_promotion ()
{
  return flag_generate_lto && options.profile_path && !gcc_has_feedback_p ();
}
