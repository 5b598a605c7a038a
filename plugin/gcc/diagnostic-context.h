/* Access to GCC's diagnostic context.  Its members are renamed every few
   versions, and most are private since GCC 14.  */

#ifndef SP_PLUGIN_GCC_DIAGNOSTIC_CONTEXT_H
#define SP_PLUGIN_GCC_DIAGNOSTIC_CONTEXT_H

#include "plugin/gcc/compat.h"

#include "diagnostic.h"
#if BUILDING_GCC_MAJOR == 15
#include "diagnostic-format-text.h"
#elif BUILDING_GCC_MAJOR >= 16
#include <vector>

#include "diagnostics/file-cache.h"
#include "diagnostics/text-sink.h"
#endif

#if BUILDING_GCC_MAJOR >= 16
using diagnostic_info = diagnostics::diagnostic_info;
using diagnostic_t = diagnostics::kind;
#define DK_FATAL diagnostics::kind::fatal
#define DK_IGNORED diagnostics::kind::ignored
#define DK_ICE diagnostics::kind::ice
#define DK_ICE_NOBT diagnostics::kind::ice_nobt
#endif

/* The member NAME of the context, which has a prefix since GCC 14.  Only files
   that are compiled with -fno-access-control can use this.  */
#if BUILDING_GCC_MAJOR >= 14
#define DIAGNOSTIC_CONTEXT_MEMBER(NAME) (global_dc->m_##NAME)
#else
#define DIAGNOSTIC_CONTEXT_MEMBER(NAME) (global_dc->NAME)
#endif

/* The version-independent fields of a diagnostic_info.  */
struct diagnostic_fields
{
  diagnostic_t kind;
  int option; /* OPT_..., or 0.  */
  const char *format;
  location_t location;
};

diagnostic_fields get_diagnostic_fields (const diagnostic_info *info);

/* Keep GCC from opening PATH to quote its lines.  Before GCC 15, this has no
   effect.  */
void disable_source_quoting (const char *path);

/* Return the kind that -Werror=NAME or -Wno-error=NAME has given OPTION.  */
diagnostic_t &get_option_classification (int option);

/* Whether -w was given.  */
bool warnings_inhibited_p ();

/* Whether -Werror was given.  */
bool warnings_are_errors_p ();

/* Cancel -Wfatal-errors and -fmax-errors.  */
void disable_error_limits ();

#endif
