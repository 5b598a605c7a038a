/* Reading and writing the plan, a single JSON object in the work
   directory.  */

#include "tune/driver/plan.h"

#include "ir/cfg.h"
#include "ir/json.h"
#include "support/files.h"
#include "support/json/lines.h"
#include "support/memory.h"

static const struct sp_format plan_format = { "plan", 1 };

static json_t *
target_to_json (const struct sp_tuning_target *target)
{
  json_t *object = sp_identity_to_json (&target->identity);

  json_object_update_new (object, json_pack ("{s:f, s:i, s:I, s:s*}", "share",
                                             target->time_fraction, "region",
                                             target->region, "key",
                                             (json_int_t)target->unit, "image",
                                             target->image));
  return object;
}

static json_t *
region_to_json (const struct sp_captured_region *region)
{
  json_t *object
      = json_pack ("{s:o, s:f}", "name", sp_make_json_string (region->name),
                   "share", region->time_fraction);

  sp_put_strings (object, "captures", region->captures, region->n_captures);
  return object;
}

static void
write_plan (FILE *stream, const void *context)
{
  const struct sp_plan *plan = context;
  json_t *root = sp_new_header (plan_format);
  json_t *targets = json_array (), *regions = json_array ();

  for (int i = 0; i < plan->n_targets; i++)
    json_array_append_new (targets, target_to_json (&plan->targets[i]));
  for (int i = 0; i < plan->n_regions; i++)
    json_array_append_new (regions, region_to_json (&plan->regions[i]));
  json_object_update_new (
      root,
      json_pack ("{s:o, s:o, s:o, s:o*, s:b, s:I, s:[ff], s:o, s:o}", "build",
                 sp_make_json_string (plan->build_command), "run",
                 sp_make_json_string (plan->run_command), "folder",
                 sp_make_json_string (plan->directory), "profile",
                 plan->profile ? sp_make_json_string (plan->profile) : nullptr,
                 "remake", plan->force_rebuild, "output",
                 (json_int_t)plan->output_hash, "seconds", plan->build_seconds,
                 plan->run_seconds, "targets", targets, "regions", regions));
  json_object_set_new (root, "serial", json_boolean (plan->single_threaded));
  sp_put_strings (root, "products", plan->artifacts, plan->n_artifacts);
  sp_write_line (stream, root);
}

bool
sp_write_plan (const struct sp_plan *plan, const char *path,
               struct sp_error *error)
{
  return sp_replace_file (path, write_plan, plan, error);
}

static char *
copy_json_string (const json_t *object, const char *key)
{
  return sp_copy_string (json_string_value (json_object_get (object, key)));
}

static bool
add_target (struct sp_plan *plan, json_t *object)
{
  struct sp_tuning_target *target = SP_APPEND (plan->targets, plan->n_targets);

  target->image = copy_json_string (object, "image");
  target->unit = json_integer_value (json_object_get (object, "key"));
  return sp_identity_from_json (&target->identity, object)
         && json_unpack (object, "{s:F, s:i}", "share", &target->time_fraction,
                         "region", &target->region)
                == 0
         && target->time_fraction > 0
         && (target->region == SP_NONE
             || (target->image
                 && (unsigned)target->region < (unsigned)plan->n_regions));
}

static bool
add_region (struct sp_plan *plan, const json_t *object)
{
  struct sp_captured_region *region
      = SP_APPEND (plan->regions, plan->n_regions);

  region->name = copy_json_string (object, "name");
  region->time_fraction
      = json_number_value (json_object_get (object, "share"));
  return region->name && region->time_fraction > 0
         && sp_get_strings (object, "captures", &region->captures,
                            &region->n_captures);
}

static bool
plan_from_json (struct sp_plan *plan, json_t *root)
{
  json_t *targets, *regions;

  plan->build_command = copy_json_string (root, "build");
  plan->run_command = copy_json_string (root, "run");
  plan->directory = copy_json_string (root, "folder");
  plan->profile = copy_json_string (root, "profile");
  plan->single_threaded = json_is_true (json_object_get (root, "serial"));
  plan->force_rebuild = json_is_true (json_object_get (root, "remake"));
  plan->output_hash = json_integer_value (json_object_get (root, "output"));

  bool ok = plan->build_command && plan->run_command && plan->directory
            && json_unpack (root, "{s:[FF], s:o, s:o}", "seconds",
                            &plan->build_seconds, &plan->run_seconds,
                            "targets", &targets, "regions", &regions)
                   == 0
            && sp_get_strings (root, "products", &plan->artifacts,
                               &plan->n_artifacts);
  for (size_t i = 0; ok && i < json_array_size (regions); i++)
    ok = add_region (plan, json_array_get (regions, i));
  for (size_t i = 0; ok && i < json_array_size (targets); i++)
    ok = add_target (plan, json_array_get (targets, i));
  return ok;
}

static bool
read_plan (const struct sp_file *file, void *context, struct sp_error *error)
{
  json_t *root = json_loadb (file->data, file->size, 0, nullptr);
  bool ok = sp_check_header (root, plan_format, file->path, error)
            && (plan_from_json (context, root)
                || sp_set_error (error, "%s is corrupt", file->path));

  json_decref (root);
  return ok;
}

bool
sp_read_plan (struct sp_plan *plan, const char *path, struct sp_error *error)
{
  return sp_read_file (path, read_plan, plan, error);
}
