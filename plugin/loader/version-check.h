/* The check that the running GCC is the one that the plugin was built for.  It
   uses no symbol of GCC, only the version description that GCC passes to
   plugins.  */

#ifndef SP_PLUGIN_LOADER_VERSION_CHECK_H
#define SP_PLUGIN_LOADER_VERSION_CHECK_H

struct plugin_gcc_version;
struct plugin_name_args;

/* Return the version number, such as "12.2.0", of RELEASE.  */
const char *
sp_get_gcc_version_number (const struct plugin_gcc_version *release);

/* Whether this build is for the RUNNING GCC.  */
bool sp_expected_gcc_p (const struct plugin_gcc_version *running);

/* Print how the RUNNING GCC differs from the expected one, and the remedy.  */
void sp_report_gcc_mismatch (const struct plugin_gcc_version *running);

/* Whether INFO has the argument `optional', with which any other GCC continues
   without the plugin.  */
bool sp_has_optional_argument_p (const struct plugin_name_args *info);

#endif
