/* Fuzz the readers of profiles, models and graphs: a corrupt file is either
   rejected with a message or safe to use.

   $ export MALLOC_PERTURB_=165
   $ run_unit_test corrupt_profile $fixtures/v1.prof
   $ run_unit_test corrupt_profile $fixtures/hashes.prof
   $ run_unit_test corrupt_profile $fixtures/compact.prof
   $ run_unit_test corrupt_model $fixtures/v1.json
   $ run_unit_test corrupt_graphs $fixtures/v1.graphs  */

#include "testsuite/lib/functions.h"

#include "ir/graph-file.h"
#include "predictor/features/features.h"
#include "predictor/predict.h"
#include "profile/file/profile-file.h"
#include "profile/metrics.h"
#include "profile/verify.h"
#include "support/files.h"
#include "support/memory.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

static const char corrupt_path[] = "corrupt";

/* Write the file CONTEXT with one mutation.  Most mutations replace a number,
   so that the result still parses.  */
static void
write_mutated (FILE *stream, const void *context)
{
  static const char *const numbers[]
      = { "0",
          "1",
          "2",
          "3",
          "7",
          "-1",
          "1.5",
          "2147483647",
          "-2147483648",
          "9223372036854775807",
          "\"123456789012345678901234567890\"" };
  static const char bytes[] = "\"[]{},:-\\\n\377tfcdea";
  const struct sp_file *file = context;
  const char *end = file->data + file->size;
  const char *at = file->data + random_below ((int)file->size);
  int kind = random_below (8);

  if (kind > 2)
    while (at < end && !isdigit ((unsigned char)*at))
      at++;
  fwrite (file->data, 1, at - file->data, stream);
  if (kind == 0 || at == end)
    return;
  if (kind > 2)
    {
      fputs (numbers[random_below (SP_LENGTH (numbers))], stream);
      while (at < end && isdigit ((unsigned char)*at))
        at++;
    }
  else
    {
      if (kind == 1)
        fputc (bytes[random_below (sizeof bytes)], stream);
      at++;
    }
  fwrite (at, 1, end - at, stream);
}

static bool
mutate_file (const struct sp_file *file, void *context, struct sp_error *error)
{
  (void)context;
  return file->size == 0
         || sp_replace_file (corrupt_path, write_mutated, file, error);
}

/* Copy the file test_argument to corrupt_path with a few mutations.  */
static void
create_corrupt_file (void)
{
  struct sp_error error;

  CHECK (sp_read_file (test_argument, mutate_file, nullptr, &error));
  while (random_below (3) == 0)
    CHECK (sp_read_file (corrupt_path, mutate_file, nullptr, &error));
}

static bool
accepted_p (bool ok, const struct sp_error *error)
{
  CHECK (ok || error->message[0]);
  if (ok)
    mark_case_relevant ();
  return ok;
}

static void
check_message (const char *message)
{
  CHECK (strstr (message, corrupt_path));
}

UNIT_TEST (corrupt_profile, 2000)
{
  const struct sp_read_options all
      = { .weight = 3, .on_corruption = check_message };
  const char *const names[] = { "main", "work" };
  const struct sp_read_options selected
      = { 1, names, 2, "v1.c", check_message, nullptr };
  struct sp_profile profile = {}, copy = {}, part = {};
  struct sp_error error = { "" };

  create_corrupt_file ();
  if (accepted_p (sp_read_profile (&profile, corrupt_path, all, &error),
                  &error))
    {
      CHECK (sp_write_profile (&profile, "copy", &error));
      CHECK (sp_read_profile (&copy, "copy", all, &error));
      CHECK (copy.n_records == profile.n_records);
      CHECK (sp_read_profile (&part, corrupt_path, selected, &error));
      CHECK (part.n_records <= profile.n_records);

      /* No corrupt file may cause an internal error under -fchecking.  */
      CHECK_VALID (sp_verify_profile, &profile);
      for (int i = 0; i < copy.n_records; i++)
        sp_compute_metric_sums (&profile.records[i], &copy.records[i]);
    }
  sp_profile_free (&profile);
  sp_profile_free (&copy);
  sp_profile_free (&part);
}

UNIT_TEST (corrupt_model, 1000)
{
  struct sp_model model = {};
  struct sp_error error = { "" };
  int32_t row[SP_N_FEATURES];

  for (int i = 0; i < SP_N_FEATURES; i++)
    row[i] = random_below (3);
  create_corrupt_file ();
  if (accepted_p (sp_read_model (&model, corrupt_path, &error), &error))
    for (int task = 0; task < SP_N_TASKS; task++)
      {
        double probability
            = sp_logistic (sp_evaluate_forest (&model.forests[task], row));
        CHECK (probability >= 0 && probability <= 1);
      }
  sp_model_free (&model);
}

static void
estimate_graph_profile (const struct sp_graph *graph, void *model)
{
  struct sp_callee_summaries callees = {};
  struct sp_function_profile profile
      = sp_estimate_profile (graph, model, &callees, nullptr, 0);

  sp_callee_summaries_free (&callees);
  sp_function_profile_free (&profile);
}

UNIT_TEST (corrupt_graphs, 2000)
{
  struct sp_model model = { .kind = SP_MODEL_RANDOM };
  struct sp_error error = { "" };

  create_corrupt_file ();
  accepted_p (
      sp_read_graphs (corrupt_path, estimate_graph_profile, &model, &error),
      &error);
}
