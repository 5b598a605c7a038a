/* Lookup of measured counts in the profile that `profile=' names.  A function
   gets the record with its identity and CFG if there is one, and otherwise the
   result of stale profile matching (profile/stale/).  Under `strict', each
   failure is an error.  */

#include "plugin/annotate/measured-profile.h"

#include "plugin/arguments.h"
#include "plugin/export/identity.h"
#include "plugin/ipa/cloning/context-clones.h"
#include "plugin/output/remarks.h"
#include "plugin/verify.h"

extern "C"
{
#include "ir/cfg.h"
#include "ir/identity.h"
#include "profile/file/profile-file.h"
#include "profile/verify.h"
#include "support/error.h"
}

measured_profile::~measured_profile ()
{
  clear_match ();
  sp_profile_free (&records);
}

/* Report a corrupt record.  A warning would break a build with -Werror.  */
static void
report_corruption (const char *message)
{
  emit_diagnostic (options.strict ? DK_ERROR : DK_NOTE, UNKNOWN_LOCATION, 0,
                   "staticprof: %s", message);
}

static int
compare_names (const void *a, const void *b)
{
  return strcmp (*(const char *const *)a, *(const char *const *)b);
}

void
measured_profile::read (const vec<cgraph_node *> &nodes)
{
  auto_vec<const char *> names (nodes.length () + 1);
  sp_error failure;

  for (cgraph_node *node : nodes)
    names.quick_push (get_profile_name (node->decl));
  names.qsort (compare_names);

  char *unit = sp_make_portable_path (main_input_filename, getpwd ());
  sp_read_options read_options
      = { 1,    names.address (),  (int)names.length (),
          unit, report_corruption, nullptr };
  bool ok = sp_read_profile (&records, options.profile_path, read_options,
                             &failure);

  free (unit);
  if (ok)
    {
      CHECKING_VERIFY (sp_verify_profile, &records);
      if (options.strict && records.runs == 0)
        error_at (UNKNOWN_LOCATION,
                  "staticprof: %s holds no measured run; make it with "
                  "%<staticprof record%>",
                  options.profile_path);
      return;
    }

  sp_profile_free (&records);
  emit_diagnostic (options.strict ? DK_ERROR : DK_WARNING, UNKNOWN_LOCATION, 0,
                   "staticprof: %s; give %<profile=%> a file that "
                   "%<staticprof record%> wrote",
                   failure.message);
}

void
measured_profile::clear_match ()
{
  sp_record_free (&match.record);
  match = {};
}

/* Report that the current function has a stale record.  MATCH is the result of
   matching it, or null.  */
static void
report_stale_record (const sp_stale_match *match)
{
  if (options.strict)
    error_at (DECL_SOURCE_LOCATION (current_function_decl),
              "staticprof: %qD has changed since %s was recorded; record it "
              "again, from the same source and options",
              current_function_decl, options.profile_path);
  else if (dump_enabled_p () && match)
    dump_printf_loc (MSG_MISSED_OPTIMIZATION, get_function_location (),
                     "staticprof: the profile of %s is stale; %d%% of its "
                     "counts are matched\n",
                     function_name (cfun), (int)(100 * match->fraction));
  else if (dump_enabled_p ())
    dump_printf_loc (MSG_MISSED_OPTIMIZATION, get_function_location (),
                     "staticprof: the profile of %s is stale, and unusable\n",
                     function_name (cfun));
}

/* Cloning may invert a comparison, and so change the hash of a context clone.
   If its record is stale, that is reported for the original.  */
const sp_record *
measured_profile::find_clone_counts (const sp_graph &graph)
{
  int n_records;
  const sp_record *record
      = sp_find_records_by_name (&records, graph.identity.name, &n_records);

  clear_match ();
  if (sp_cfg_equal_p (&record->cfg, &graph.cfg)
      && !sp_blocks_reordered_p (record, &graph))
    return record;
  return sp_match_stale_profile (&match, &records, &graph) ? &match.record
                                                           : nullptr;
}

const sp_record *
measured_profile::find_counts (const sp_graph &graph)
{
  if (context_clone_p (current_function_decl))
    return find_clone_counts (graph);

  bool stale;
  const sp_record *record
      = sp_profile_find (&records, &graph.identity, &graph.cfg, &stale);

  if (record && record->source != SP_SOURCE_COUNTED)
    record = nullptr;
  if (record && sp_blocks_reordered_p (record, &graph))
    {
      record = nullptr;
      stale = true;
    }
  clear_match ();

  bool matched = !record && !options.strict
                 && sp_match_stale_profile (&match, &records, &graph);
  if (records.runs > 0 && graph.identity.unit[0])
    ++(record || matched ? n_found : stale ? n_stale : n_missing);
  if (stale || matched)
    report_stale_record (matched ? &match : nullptr);
  return matched ? &match.record : record;
}

void
measured_profile::check_coverage () const
{
  if (n_found > 0)
    return;
  if (options.strict && n_stale == 0 && n_missing > 0)
    error_at (UNKNOWN_LOCATION,
              "staticprof: %s has no function of %s; record a program that it "
              "is part of",
              options.profile_path, main_input_filename);

  /* A warning would break a build with -Werror.  */
  if (!options.strict && n_stale > 0)
    inform (UNKNOWN_LOCATION,
            "staticprof: %s fits no function of %s; record it again, from the "
            "same source and options",
            options.profile_path, main_input_filename);
}
