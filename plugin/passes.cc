/* Registration of the passes in passes.def: the opt_pass classes that call the
   modules' gates and bodies, the per-pass timers, and the gates that several
   modules share.  */

#include "plugin/passes.h"

#include "plugin/annotate/count-scale.h"
#include "plugin/annotate/early-stage.h"
#include "plugin/annotate/function-splitting.h"
#include "plugin/annotate/inlined-prediction.h"
#include "plugin/annotate/loop-counts.h"
#include "plugin/annotate/trip-estimates.h"
#include "plugin/arguments.h"
#include "plugin/diagnostics/lto-inlining.h"
#include "plugin/diagnostics/warnings.h"
#include "plugin/gating.h"
#include "plugin/gcc/hooks.h"
#include "plugin/gcc/pass-list.h"
#include "plugin/gimple/loops/cost-model.h"
#include "plugin/gimple/loops/loops.h"
#include "plugin/gimple/loops/peeling.h"
#include "plugin/gimple/loops/superblock-loops.h"
#include "plugin/gimple/partial-vectors.h"
#include "plugin/gimple/shared-arms.h"
#include "plugin/gimple/superblocks.h"
#include "plugin/gimple/switches.h"
#include "plugin/ifcvt/arms.h"
#include "plugin/ifcvt/constant-time.h"
#include "plugin/ifcvt/join-blocks.h"
#include "plugin/ifcvt/select-to-branch.h"
#include "plugin/ifcvt/tagged-probability.h"
#include "plugin/ifcvt/threading-barriers.h"
#include "plugin/ifcvt/unpredictable-branches.h"
#include "plugin/instrument/tail-calls.h"
#include "plugin/instrument/threads/lookup-motion.h"
#include "plugin/ipa/cloning/ipa-cp-threshold.h"
#include "plugin/ipa/cloning/target-clones.h"
#include "plugin/ipa/exports.h"
#include "plugin/ipa/promotion/guard-hoisting.h"
#include "plugin/ipa/promotion/indirect-call-promotion-lto.h"
#include "plugin/ipa/inlining.h"
#include "plugin/ipa/pinning.h"
#include "plugin/ipa/recursive-functions.h"
#include "plugin/ipa/required-inlining.h"
#include "plugin/ipa/top-down-inlining.h"
#include "plugin/libcalls/ctype-lookups.h"
#include "plugin/libcalls/fast-paths.h"
#include "plugin/output/build-note.h"
#include "plugin/output/gcov.h"
#include "plugin/rtl/alignment.h"
#include "plugin/rtl/block-placement.h"
#include "plugin/rtl/dispatch-threading.h"
#include "plugin/rtl/frame-pointer.h"
#include "plugin/tuning/omit-functions.h"
#include "plugin/tuning/shift-layout.h"
#include "plugin/tuning/tuning.h"
#include "plugin/tuning/unit-description.h"
#include "plugin/tuning/variants.h"

extern "C"
{
#include "support/memory.h"
}

enum class pass_position
{
  before,
  after,
  before_each,
  after_each
};

struct pass_body
{
  unsigned (*execute) ();
  void (*generate_summary) () = nullptr;
  opt_pass *(*get_subpass) () = nullptr;
};

/* An entry of passes.def.  */
struct pass_definition
{
  opt_pass_type type;
  const char *name;
  pass_position position;
  const char *anchor;
  unsigned modes;
  bool (*gate) ();
  pass_body body;
};

static bool
gate_no_errors ()
{
  return !seen_error ();
}

static bool
gate_lto_compile ()
{
  return flag_generate_lto && !seen_error ();
}

/* Distinguish the late instance of `pta' from that of OpenACC.  */
static bool
gate_after_inliner ()
{
  return symtab->global_info_ready && !seen_error ();
}

/* The late stage reads the profile back from the IL, so it works the same in
   an LTO link.  */
static bool
gate_late_stage ()
{
  return cfun->cfg && may_optimize_p (current_function_decl)
         && profile_status_for_fn (cfun) != PROFILE_ABSENT;
}

static constexpr pass_definition pass_table[] = {
#define WITH_SUMMARY(execute, summarize) execute, summarize
#define WITH_SUBPASS(execute, get_pass) execute, nullptr, get_pass
#define SP_PASS(type, name, position, anchor, modes, gate, body, description) \
  { type, name, pass_position::position, anchor, modes, gate, { body } },
#include "plugin/passes.def"
#undef SP_PASS
};

static constexpr bool
all_names_have_prefix_p ()
{
  for (const pass_definition &pass : pass_table)
    for (int i = 0; pass_name_prefix[i]; i++)
      if (pass.name[i + (pass.name[0] == '*')] != pass_name_prefix[i])
        return false;
  return true;
}

static_assert (all_names_have_prefix_p (),
               "remove_plugin_passes would miss a pass");

/* Return the name of PASS's timer, in the style of -fdump-passes.  */
static const char *
make_timer_name (const pass_definition &pass)
{
  const char *prefix = pass.type == GIMPLE_PASS ? "tree"
                       : pass.type == RTL_PASS  ? "rtl"
                                                : "ipa";

  return sp_format ("%s-%s", prefix, pass.name + (pass.name[0] == '*'));
}

/* Return the timer names, indexed like pass_table, and create the timers of
   the current mode.  GCC stores them in a hash table, and under
   -ftime-report-details it keeps pointers into that table, which must
   therefore not grow later.  */
static const char **
create_timers ()
{
  const char **names = SP_NEW (const char *, ARRAY_SIZE (pass_table));
  auto saved_details = std::exchange (time_report_details, 0);

  for (size_t i = 0; i < ARRAY_SIZE (pass_table); i++)
    if (mode_in_p (pass_table[i].modes))
      {
        names[i] = make_timer_name (pass_table[i]);
        g_timer->push_client_item (names[i]);
        g_timer->pop_client_item ();
      }
  time_report_details = saved_details;
  return names;
}

namespace
{

/* Under -ftime-report, charge the lifetime of this object to a pass.  */
class pass_timer
{
public:
  explicit pass_timer (const pass_definition &pass)
  {
    if (!g_timer)
      return;

    static const char **const names = create_timers ();
    g_timer->push_client_item (names[&pass - pass_table]);
  }

  /* The reference process clears g_timer during a pass.  */
  ~pass_timer ()
  {
    if (g_timer)
      g_timer->pop_client_item ();
  }
};

/* A pass that is derived from BASE and implemented by a pass_definition.  */
template <typename Base> class plugin_pass : public Base
{
public:
  /* ARGUMENTS are the remaining ones of BASE's constructor.  */
  template <typename... Arguments>
  plugin_pass (const pass_definition &definition, optgroup_flags_t group,
               Arguments... arguments)
      : Base ({ definition.type, definition.name, group, TV_PLUGIN_RUN, 0, 0,
                0, 0, 0 },
              g, arguments...),
        definition (definition)
  {
  }

  bool
  gate (function *) final
  {
    return definition.gate ();
  }

  unsigned
  execute (function *) final
  {
    pass_timer timer (definition);
    tuned_params_scope params (definition.type == GIMPLE_PASS
                                       || definition.type == RTL_PASS
                                   ? current_function_decl
                                   : NULL_TREE);

    return definition.body.execute ? definition.body.execute () : 0;
  }

  opt_pass *clone () final;

  const pass_definition &definition;
};

} // namespace

static void
generate_current_summary ()
{
  const pass_definition &definition
      = static_cast<plugin_pass<ipa_opt_pass_d> *> (current_pass)->definition;
  pass_timer timer (definition);

  definition.body.generate_summary ();
}

static opt_pass *
make_pass (const pass_definition &definition)
{
  if (definition.type == IPA_PASS)
    return new plugin_pass<ipa_opt_pass_d> (
        definition, OPTGROUP_INLINE,
        definition.body.generate_summary ? generate_current_summary : nullptr,
        nullptr, nullptr, nullptr, nullptr, nullptr, 0, nullptr, nullptr);

  opt_pass *pass = new plugin_pass<opt_pass> (definition, OPTGROUP_OTHER);
  if (definition.body.get_subpass)
    pass->sub = definition.body.get_subpass ();
  return pass;
}

template <typename Base>
opt_pass *
plugin_pass<Base>::clone ()
{
  return make_pass (definition);
}

/* Insert PASS if it belongs to the current mode, and OPERATION agrees with its
   position.  */
static void
insert_pass (const pass_definition &pass, pass_positioning_ops operation)
{
  bool precedes_anchor = pass.position == pass_position::before
                         || pass.position == pass_position::before_each;
  bool first_instance_only = pass.position == pass_position::before
                             || pass.position == pass_position::after;

  if (mode_in_p (pass.modes)
      && precedes_anchor == (operation == PASS_POS_INSERT_BEFORE))
    register_pass (make_pass (pass), operation, pass.anchor,
                   first_instance_only);
} /* NOLINT(*.NewDeleteLeaks): the pass manager owns the pass.  */

/* GCC inserts each pass directly next to its anchor, so the passes that follow
   one are inserted in reverse order.  */
void
register_passes ()
{
  for (const pass_definition &pass : pass_table)
    insert_pass (pass, PASS_POS_INSERT_BEFORE);
  for (size_t i = ARRAY_SIZE (pass_table); i-- > 0;)
    insert_pass (pass_table[i], PASS_POS_INSERT_AFTER);
}
