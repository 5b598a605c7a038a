/* Select and capture the regions to replay.  A region is a function with all
   its callees, and each hot function is timed in one region.

   The selection is a greedy weighted set cover.  A candidate's score is the
   hot time that it newly covers, times the suitability of its calls for a
   replay.  Only a trial replay shows the suitability, so it is evaluated
   lazily: a candidate is tried when it would win with a suitability of 1.  */

#include "tune/steps/regions.h"

#include "ir/cfg.h"
#include "report/symbol-names.h"
#include "support/fatal.h"
#include "support/file-tree.h"
#include "support/hash.h"
#include "support/memory.h"
#include "support/progress.h"
#include "support/timer.h"
#include "tune/capture/capture-file.h"
#include "tune/capture/minimize.h"
#include "tune/capture/procfs.h"
#include "tune/capture/snapshots.h"
#include "tune/driver/commands.h"
#include "tune/driver/messages.h"
#include "tune/driver/work-directory.h"
#include "tune/search/experiment.h"

#include <inttypes.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

/* The durations of a call.  A short one is hard to time, and finds the caches
   and predictors colder than in the workload.  A long one leaves time for few
   trials.  */
static const double min_call_seconds = 2e-6, min_ideal_call_seconds = 2e-3,
                    max_ideal_call_seconds = 0.04;

/* The durations of a region's calls differ by at most this factor, and add up
   to about this time.  */
static const double max_duration_ratio = 8, typical_total_seconds = 0.2;

/* The minimum fraction of a function's time that its region must cover, and
   the minimum score of a region.  */
static const double min_coverage = 0.25, min_score = 0.015;

/* A captured call whose snapshot is still alive.  */
struct trial_invocation
{
  struct sp_capture capture;
  struct sp_call_effects effects;
  struct sp_address_list got_slots;
  int memory_fd;
  double pause_seconds;
};

/* A function that may become the root of a region.  */
struct region_candidate
{
  const struct sp_snapshot_target *snapshot_target;
  const struct sp_linked_function *function;
  /* Indexed by target: its time under this function, as a fraction of the
     workload.  */
  double *covered;
  bool tried;
  double suitability; /* From 0 to 1; it is 1 until TRIED.  */
  struct trial_invocation invocations[SP_MAX_SNAPSHOTS];
  int n_invocations;
};

/* Return the index of PLAN's target that FUNCTION derives from, or
   SP_NONE.  */
static int
find_target (const struct sp_plan *plan,
             const struct sp_linked_function *function)
{
  for (int i = 0; i < plan->n_targets; i++)
    if (plan->targets[i].unit == function->unit->key
        && sp_symbol_derives_from_p (function->symbol->name,
                                     plan->targets[i].identity.name))
      return i;
  return SP_NONE;
}

/* Return a new array, indexed by PLAN's targets, of the fraction of PROFILE's
   time that each spends under the function with index FUNCTION.  */
static double *
compute_coverage (const struct sp_plan *plan,
                  const struct sp_sampled_profile *profile, int function)
{
  double *covered = SP_NEW (double, plan->n_targets);

  for (int i = 0; i < profile->n_samples; i++)
    {
      const struct sp_sample *sample = &profile->samples[i];
      int target = sample->leaf != SP_NONE && sp_on_stack_p (sample, function)
                       ? find_target (plan, &profile->functions[sample->leaf])
                       : SP_NONE;

      if (target != SP_NONE)
        covered[target] += sample->seconds / profile->seconds;
    }
  return covered;
}

/* Return true if PLAN's TARGET has no region yet, and CANDIDATE covers enough
   of its time.  */
static bool
covers_target_p (const struct sp_plan *plan,
                 const struct region_candidate *candidate, int target)
{
  return plan->targets[target].region == SP_NONE
         && candidate->covered[target]
                >= min_coverage * plan->targets[target].time_fraction;
}

static double
compute_score (const struct sp_plan *plan,
               const struct region_candidate *candidate)
{
  double sum = 0;

  for (int i = 0; i < plan->n_targets; i++)
    if (covers_target_p (plan, candidate, i))
      sum += candidate->covered[i];
  return sum * candidate->suitability;
}

/* Return a new list of the addresses in MAP of the GOT entries of PROFILE's
   modules.  They must be captured, since a variant may use any of them.  */
static struct sp_address_list
find_got_slots (const struct sp_sampled_profile *profile,
                const struct sp_memory_map *map)
{
  struct sp_address_list got_slots = {};

  for (int m = 0; m < profile->n_modules; m++)
    {
      const struct sp_image *image = profile->modules[m].image;
      uint64_t base = image && image->n_units
                          ? sp_find_load_address (map, image->file)
                          : 0;

      for (int i = 0; base && i < image->n_symbols; i++)
        if (image->symbols[i].got_slot)
          *SP_APPEND (got_slots.addresses, got_slots.n_addresses)
              = base + image->symbols[i].address;
    }
  return got_slots;
}

static void
free_invocation (struct trial_invocation *invocation)
{
  sp_capture_free (&invocation->capture);
  sp_page_set_free (&invocation->effects.pages);
  free (invocation->got_slots.addresses);
  if (invocation->memory_fd >= 0)
    close (invocation->memory_fd);
}

/* Capture SNAPSHOT by a trial replay of at most TIMEOUT seconds, and add it to
   CANDIDATE.  Return false with FAILURE set if it cannot be replayed.  */
static bool
add_invocation (struct region_candidate *candidate,
                const struct sp_sampled_profile *profile,
                const struct sp_snapshot *snapshot, double timeout,
                struct sp_error *failure)
{
  struct trial_invocation invocation
      = { .capture.convention = candidate->function->convention,
          .memory_fd = sp_open_proc_file (snapshot->process, "mem"),
          .pause_seconds = snapshot->pause_seconds };
  bool ok = sp_init_capture (&invocation.capture, snapshot->process,
                             &snapshot->registers, failure);

  invocation.got_slots = find_got_slots (profile, &invocation.capture.map);
  ok = ok
       && (invocation.memory_fd >= 0
           || sp_set_error (failure, "its memory cannot be read"))
       && sp_capture_touched_pages (&invocation.capture, invocation.memory_fd,
                                    invocation.got_slots, timeout,
                                    &invocation.effects, failure)
       && (invocation.effects.seconds >= min_call_seconds
           || sp_set_error (failure, "its calls are too short to time"));
  if (ok)
    candidate->invocations[candidate->n_invocations++] = invocation;
  else
    free_invocation (&invocation);
  return ok;
}

/* Divide CANDIDATE's invocations into SP_MAX_INVOCATIONS intervals, and keep
   the longest of each.  A breakpoint hits short and long calls alike, but the
   time is spent in the long ones.  */
static void
keep_longest_invocations (struct region_candidate *candidate)
{
  struct trial_invocation *invocations = candidate->invocations;
  int n = candidate->n_invocations, interval = SP_NONE, kept = 0;

  for (int i = 0; i < n; i++)
    if (i * SP_MAX_INVOCATIONS / n != interval)
      {
        interval = i * SP_MAX_INVOCATIONS / n;
        invocations[kept++] = invocations[i];
      }
    else if (invocations[i].effects.seconds
             > invocations[kept - 1].effects.seconds)
      {
        free_invocation (&invocations[kept - 1]);
        invocations[kept - 1] = invocations[i];
      }
    else
      free_invocation (&invocations[i]);
  candidate->n_invocations = kept;
}

/* Return true if INVOCATION calls FUNCTION, which a replay with a trap at its
   entry shows.  */
static bool
calls_function_p (const struct trial_invocation *invocation,
                  const struct sp_linked_function *function)
{
  unsigned char trap = SP_BREAKPOINT_OPCODE;
  uint64_t base
      = sp_find_load_address (&invocation->capture.map, function->image->file);
  struct sp_patch patch
      = { base + function->symbol->address, &trap, 1, false };
  struct sp_replay replay = { .capture = &invocation->capture,
                              .patches = { &patch, 1 },
                              .expected = &invocation->effects,
                              .timeout = 1 + 4 * invocation->effects.seconds };
  struct sp_error ignored;

  return base && !sp_run_replay (&replay, nullptr, &ignored);
}

/* Remove from CANDIDATE's coverage the targets of PLAN that none of its
   invocations calls.  */
static void
remove_missed_targets (const struct sp_plan *plan,
                       const struct sp_sampled_profile *profile,
                       struct region_candidate *candidate)
{
  for (int t = 0; t < plan->n_targets; t++)
    {
      bool reached = false;

      for (int f = 0;
           f < profile->n_functions && covers_target_p (plan, candidate, t);
           f++)
        for (int i = 0; !reached && i < candidate->n_invocations
                        && find_target (plan, &profile->functions[f]) == t;
             i++)
          reached = calls_function_p (&candidate->invocations[i],
                                      &profile->functions[f]);
      if (!reached)
        candidate->covered[t] = 0;
    }
}

/* Drop CANDIDATE's invocations that are much shorter than the longest, and
   return the suitability of the others' mean duration.  */
static double
filter_invocations (struct region_candidate *candidate)
{
  double longest = 0, total = 0;
  int n = 0;

  for (int i = 0; i < candidate->n_invocations; i++)
    longest = fmax (longest, candidate->invocations[i].effects.seconds);
  for (int i = 0; i < candidate->n_invocations; i++)
    if (candidate->invocations[i].effects.seconds * max_duration_ratio
        < longest)
      free_invocation (&candidate->invocations[i]);
    else
      {
        total += candidate->invocations[i].effects.seconds;
        candidate->invocations[n++] = candidate->invocations[i];
      }
  candidate->n_invocations = n;
  return n ? fmin (1, fmin (pow (total / n / min_ideal_call_seconds, 0.3),
                            pow (total / n / max_ideal_call_seconds, -0.3)))
           : 0;
}

/* Replay CANDIDATE's snapshots to find its suitability, and return the seconds
   that this took.  */
static double
try_candidate (const struct sp_project *project,
               const struct sp_sampled_profile *profile,
               struct region_candidate *candidate)
{
  const struct sp_snapshot_target *snapshot_target
      = candidate->snapshot_target;
  double timeout = fmax (1, project->budget_seconds / 100),
         start_time = sp_get_monotonic_time ();
  struct sp_error failure;
  int n_failed = 0;

  sp_set_error (&failure, "no snapshot of a call was taken");
  for (int i = 0; i < snapshot_target->n_snapshots
                  && (i < 2
                      || sp_get_monotonic_time () - start_time
                             < 3 * typical_total_seconds);
       i++)
    n_failed += !add_invocation (
        candidate, profile, &snapshot_target->snapshots[i], timeout, &failure);
  candidate->tried = true;

  /* The calls that cannot be replayed may be the important ones.  */
  double success_rate = (double)candidate->n_invocations
                        / SP_MAX (candidate->n_invocations + n_failed, 1);
  keep_longest_invocations (candidate);
  candidate->suitability
      = filter_invocations (candidate) * sqrt (success_rate);
  remove_missed_targets (&project->plan, profile, candidate);
  if (candidate->n_invocations == 0)
    {
      char *name = sp_format_display_name (candidate->function->symbol->name);

      sp_print_message ("%s cannot be replayed as a whole: %s", name,
                        failure.message);
      free (name);
    }
  return sp_get_monotonic_time () - start_time;
}

/* Copy the file PATH to PROJECT's captures, unless it is there, and return the
   copy's new name.  */
static char *
copy_to_captures (const struct sp_project *project, const char *path)
{
  char *name = sp_format ("file-%016" PRIx64, sp_hash_string (0, path));
  char *copy = sp_format ("%s/captures/%s", project->work_directory, name);
  struct sp_error failure;

  if (access (copy, F_OK) != 0)
    sp_exit_on_failure (sp_copy_file (path, copy, &failure), &failure);
  free (copy);
  return name;
}

/* Minimize INVOCATION, which has INDEX in PROJECT's last region, and write it
   against BASE.  Print its sizes, and return the new name of its file.  */
static char *
save_invocation (const struct sp_project *project,
                 struct trial_invocation *invocation, int index,
                 struct sp_base_capture base)
{
  struct sp_capture *capture = &invocation->capture;
  char *name = sp_format ("%d.%d.capture", project->plan.n_regions, index + 1);
  char *path = sp_format ("%s/captures/%s", project->work_directory, name);
  struct sp_capture_sizes sizes
      = sp_minimize_capture (capture, invocation->memory_fd,
                             invocation->got_slots, &invocation->effects);
  size_t n_new;
  struct sp_error failure;
  struct stat status;

  for (struct sp_mapping *mapping = capture->map.mappings;
       mapping < capture->map.mappings + capture->map.n_mappings; mapping++)
    if (mapping->file)
      {
        char *copy = copy_to_captures (project, mapping->file);

        free (mapping->file);
        mapping->file = copy;
      }
  sp_exit_on_failure (sp_write_capture (capture, base, path, &n_new, &failure),
                      &failure);
  sp_print_message (
      "  a call of %.3g ms: paused %.1f ms, touched %d kB, reachable "
      "%zu kB, needed %zu kB, new %zu kB, stored %ld kB",
      1e3 * invocation->effects.seconds, 1e3 * invocation->pause_seconds,
      capture->pages.n_pages * (SP_PAGE_SIZE / 1024),
      (sizes.reachable + 1023) / 1024, (sizes.needed + 1023) / 1024,
      (n_new + 1023) / 1024,
      stat (path, &status) == 0 ? (long)(status.st_size + 1023) / 1024 : 0);
  free (path);
  return name;
}

/* Add CANDIDATE to PROJECT's plan, assign to it the targets that it covers,
   and save its captures.  */
static void
add_region (struct sp_project *project,
            const struct sp_sampled_profile *profile,
            struct region_candidate *candidate)
{
  struct sp_plan *plan = &project->plan;
  struct sp_captured_region *region
      = SP_APPEND (plan->regions, plan->n_regions);
  char *name = sp_format_display_name (candidate->function->symbol->name);
  struct sp_base_capture base = {};
  int n_assigned = 0;

  for (int t = 0; t < plan->n_targets && n_assigned < SP_MAX_FACTORS; t++)
    for (int f = 0;
         f < profile->n_functions && covers_target_p (plan, candidate, t); f++)
      if (find_target (plan, &profile->functions[f]) == t)
        {
          plan->targets[t].region = plan->n_regions - 1;
          plan->targets[t].image
              = copy_to_captures (project, profile->functions[f].image->file);
          n_assigned++;
        }
  region->name = name;
  region->time_fraction
      = candidate->function->total_seconds / profile->seconds;
  sp_print_message ("Region %s: %.0f%% of the run, %d hot function%s", name,
                    100 * region->time_fraction, n_assigned,
                    n_assigned == 1 ? "" : "s");
  for (int i = 0; i < candidate->n_invocations; i++)
    {
      char *file
          = save_invocation (project, &candidate->invocations[i], i, base);

      *SP_APPEND (region->captures, region->n_captures) = file;
      base = (struct sp_base_capture){
        file, &candidate->invocations[i].capture.pages
      };
    }
  candidate->suitability = 0;
}

/* Return the one of the N CANDIDATES with the highest score, or null.  Untried
   ones count only if MAY_TRY.  Ties go to the innermost function, which has
   the least other code to run.  */
static struct region_candidate *
select_best_candidate (const struct sp_plan *plan,
                       struct region_candidate *candidates, int n,
                       bool may_try)
{
  struct region_candidate *best = nullptr;
  double best_score = min_score;

  for (int i = 0; i < n; i++)
    if ((candidates[i].tried || may_try)
        && compute_score (plan, &candidates[i]) >= best_score)
      best_score = compute_score (plan, best = &candidates[i]);
  return best;
}

static void
select_regions (struct sp_project *project,
                const struct sp_snapshot_collector *collector)
{
  const struct sp_sampled_profile *profile = collector->profile;
  struct region_candidate *candidates
      = SP_NEW (struct region_candidate, collector->n_targets),
      *best;
  double seconds_left = fmax (5, project->budget_seconds / 10);

  for (int i = 0; i < collector->n_targets; i++)
    candidates[i] = (struct region_candidate){
      .snapshot_target = &collector->targets[i],
      .function = &profile->functions[collector->targets[i].function],
      .covered = compute_coverage (&project->plan, profile,
                                   collector->targets[i].function),
      .suitability = 1
    };
  while (
      (best = select_best_candidate (&project->plan, candidates,
                                     collector->n_targets, seconds_left > 0)))
    if (best->tried)
      add_region (project, profile, best);
    else
      seconds_left -= try_candidate (project, profile, best);
  for (int i = 0; i < collector->n_targets; i++)
    {
      for (int j = 0; j < candidates[i].n_invocations; j++)
        free_invocation (&candidates[i].invocations[j]);
      free (candidates[i].covered);
    }
  free (candidates);
}

void
sp_capture_regions (struct sp_project *project,
                    const struct sp_sampled_profile *profile)
{
  struct sp_snapshot_collector collector;
  struct sp_trace_callbacks callbacks
      = sp_init_snapshot_collector (&collector, profile);
  struct sp_error failure;
  uint64_t output_hash;

  free (sp_reset_work_subdirectory (project, "captures"));
  sp_begin_progress ("capturing", "the hot regions");
  if (sp_run_workload (project, &callbacks, &output_hash, &failure) == 0)
    select_regions (project, &collector);
  else
    sp_print_message (
        "Nothing can be replayed: the run fails when it is captured.");
  sp_snapshot_collector_free (&collector);
  sp_end_progress ();
}
