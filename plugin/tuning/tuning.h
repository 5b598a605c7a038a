/* The per-function settings of `tuning=FILE'.  */

#ifndef SP_PLUGIN_TUNING_TUNING_H
#define SP_PLUGIN_TUNING_TUNING_H

#include "plugin/gcc/compat.h"

extern "C"
{
#include "ir/identity.h"
#include "optimize/params.h"
#include "optimize/tuning/settings.h"
}

/* Read the file of `tuning='.  */
void read_tuning ();

/* Give the current function, which has IDENTITY, the settings of its entry in
   that file.  Print a note if the entry is stale.  */
void attach_tuning (const sp_identity &identity);

/* Replace the settings of FNDECL by SETTINGS.  */
void set_tuned_settings (tree fndecl, const sp_settings &settings);

/* In the following queries, FNDECL may be null.  */

/* Return true if FNDECL has settings, even empty ones.  */
bool tuned_p (tree fndecl);

/* Return the settings of FNDECL, which are empty if it is not tuned.  */
sp_settings get_tuned_settings (tree fndecl);

/* Return the value of FNDECL's setting PREFIX, such as "avx2=", or
   DEFAULT_VALUE.  */
int get_tuned_integer (tree fndecl, const char *prefix, int default_value);

/* Likewise, for a setting that replaces the default growth budget.  An
   explicit `growth=' argument takes precedence.  */
int get_tuned_growth_budget (tree fndecl, const char *prefix);

/* During the lifetime of this object, sp_params has the values that the
   `param=' settings of FNDECL give it.  */
class tuned_params_scope
{
public:
  explicit tuned_params_scope (tree fndecl);
  ~tuned_params_scope ();

private:
  /* The previous values, or null if FNDECL is not tuned.  */
  struct sp_params *saved_params = nullptr;
};

/* The gate and body of the pass that applies the current function's options
   that are safe for any code.  */
bool gate_apply_tuned_options ();
unsigned apply_tuned_options ();

/* The gate and body of the pass that applies its loop options, as far as they
   cannot turn branch-free code into jumps.  */
bool gate_apply_tuned_loop_options ();
unsigned apply_tuned_loop_options ();

#endif
