/* Set the alignment of labels and functions, as planned by
   optimize/layout/alignment.c: the transformation `align-loops'.  This runs
   after GCC has computed its own alignments, and overrides them.  */

#include "plugin/rtl/alignment.h"

#include "plugin/annotate/count-scale.h"
#include "plugin/export/machine-cfg.h"
#include "plugin/gating.h"
#include "plugin/output/remarks.h"
#include "plugin/rtl/locations.h"
#include "plugin/verify.h"

extern "C"
{
#include "ir/machine-cfg.h"
#include "optimize/failure-reason.h"
#include "optimize/layout/alignment.h"
#include "optimize/layout/verify-layout.h"
#include "optimize/transformations.h"
}

/* Return a new label, outside the instruction stream, that is aligned with
   MAX_SKIP.  GCC's table of label alignments is private.  An entry can only be
   copied from another label, by update_alignments, or be set from
   -falign-labels when shorten_branches measures a sequence.  */
static rtx
create_template_label (int max_skip)
{
  rtx_code_label *label = gen_label_rtx ();
  align_flags saved_align_labels = align_labels;

  if (max_skip == SP_NO_ALIGNMENT)
    return label;
  start_sequence ();
  emit_label (label);
  align_labels = align_flags (SP_LOG2_FETCH_LINE_SIZE, max_skip);
  shorten_branches (label);
  init_insn_lengths ();
  align_labels = saved_align_labels;
  end_sequence ();
  return label;
}

static bool
user_aligns_labels_p ()
{
  const gcc_options &set = global_options_set;

  return set.x_flag_align_loops || set.x_str_align_loops
         || set.x_flag_align_jumps || set.x_str_align_jumps
         || set.x_flag_align_labels || set.x_str_align_labels;
}

static bool
user_aligns_functions_p ()
{
  return global_options_set.x_flag_align_functions
         || global_options_set.x_str_align_functions || flag_live_patching
         || crtl->patch_area_size;
}

/* Report the frequent jump targets of FUNCTION that PLAN does not align.  */
static void
dump_failures (const exported_machine_cfg &function,
               const sp_block_alignment *plan)
{
  for (int b = 0; b < function.code.cfg.n_blocks; b++)
    if (sp_failed_p (plan[b].failure))
      dump_printf_loc (MSG_MISSED_OPTIMIZATION,
                       get_rtl_block_location (function.blocks[b]),
                       "staticprof: jump target not aligned: %s\n",
                       sp_format_failure_reason (plan[b].failure).text);
}

static void
align_block_labels (const exported_machine_cfg &function)
{
  sp_block_alignment *plan
      = sp_plan_alignment (&function.code, get_growth_percent ());
  int n_aligned = 0, n_unaligned = 0;

  /* Indexed by max_skip - SP_NO_ALIGNMENT, and created on demand.  */
  rtx templates[SP_FETCH_LINE_SIZE + 1] = {};

  /* Each label is followed by the template that it takes its alignment
     from.  */
  auto_vec<rtx> label_pairs;

  CHECKING_VERIFY (sp_verify_alignment_plan, &function.code, plan,
                   get_growth_percent ());
  if (dump_enabled_p ())
    dump_failures (function, plan);
  for (int b = 0; b < function.code.cfg.n_blocks; b++)
    {
      rtx_insn *label = BB_HEAD (function.blocks[b]);
      int max_skip = plan[b].max_skip;

      if (!LABEL_P (label) || max_skip == SP_DEFAULT_ALIGNMENT
          || (max_skip == SP_NO_ALIGNMENT
              && label_to_alignment (label).levels[0].log == 0)
          || (label_pairs.is_empty () && !consume_transformation_limit ()))
        continue;

      rtx &template_label = templates[max_skip - SP_NO_ALIGNMENT];
      if (!template_label)
        template_label = create_template_label (max_skip);
      label_pairs.safe_push (label);
      label_pairs.safe_push (template_label);
      (max_skip == SP_NO_ALIGNMENT ? n_unaligned : n_aligned)++;
    }
  free (plan);
  update_alignments (label_pairs);
  if (!label_pairs.is_empty () && dump_enabled_p ())
    dump_printf_loc (MSG_OPTIMIZED_LOCATIONS, get_function_location (),
                     "staticprof: labels of %s: %d aligned to fetch lines, %d "
                     "no longer aligned\n",
                     function_name (cfun), n_aligned, n_unaligned);
}

/* Align the entry of the current function with MAX_SKIP, or as GCC would if
   that is exceeded.  GCC recomputes align_functions for each function.  */
static void
set_entry_alignment (int max_skip)
{
  bool is_aligned = max_skip != SP_NO_ALIGNMENT;
  const align_flags_tuple &fallback = align_functions.levels[0];

  align_functions = is_aligned
                        ? align_flags (SP_LOG2_FETCH_LINE_SIZE, max_skip,
                                       fallback.log, fallback.maxskip)
                        : align_flags ();
  if (dump_enabled_p ())
    dump_printf_loc (MSG_OPTIMIZED_LOCATIONS, get_function_location (),
                     is_aligned
                         ? "staticprof: entry of %s aligned to a fetch line\n"
                         : "staticprof: no padding before %s, which is not "
                           "hot\n",
                     function_name (cfun));
}

/* Whether the plugin may change alignments in the current function.  */
static bool
alignment_enabled_p ()
{
  return transformation_enabled_p (SP_TRANSFORM_LOOP_ALIGNMENT)
         && machine_cfg_exportable_p ()
         && !lookup_attribute ("optimize",
                               DECL_ATTRIBUTES (current_function_decl));
}

bool
gate_align_tight_loops (bool enabled)
{
  if (!enabled || !may_optimize_p (current_function_decl)
      || !alignment_enabled_p () || user_aligns_labels_p ())
    return enabled;

  exported_machine_cfg function;

  return !sp_may_drop_alignment_p (&function.code,
                                   sp_get_max_frequency (&function.code))
         || !consume_transformation_limit ();
}

unsigned
set_code_alignment ()
{
  if (!alignment_enabled_p ())
    return 0;

  exported_machine_cfg function;

  if (!user_aligns_labels_p ())
    align_block_labels (function);
  else if (dump_enabled_p ())
    dump_printf_loc (MSG_MISSED_OPTIMIZATION, get_function_location (),
                     "staticprof: labels of %s not aligned: the user has set "
                     "their alignment\n",
                     function_name (cfun));

  int max_skip
      = sp_plan_entry_alignment (&function.code, has_measured_counts_p ());
  if (max_skip != SP_DEFAULT_ALIGNMENT && !user_aligns_functions_p ()
      && consume_transformation_limit ())
    set_entry_alignment (max_skip);
  return 0;
}
