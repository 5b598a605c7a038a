/* Access to GCC's diagnostic context in each supported version.  This file is
   compiled with -fno-access-control.  */

#include "plugin/gcc/diagnostic-context.h"

diagnostic_fields
get_diagnostic_fields (const diagnostic_info *info)
{
#if BUILDING_GCC_MAJOR >= 16
  return { info->m_kind, info->m_option_id.m_idx,
           info->m_message.m_format_spec, diagnostic_location (info) };
#elif BUILDING_GCC_MAJOR == 15
  return { info->kind, info->option_id.m_idx, info->message.m_format_spec,
           diagnostic_location (info) };
#elif BUILDING_GCC_MAJOR == 14
  return { info->kind, info->option_index, info->message.m_format_spec,
           diagnostic_location (info) };
#else
  return { info->kind, info->option_index, info->message.format_spec,
           diagnostic_location (info) };
#endif
}

void
disable_source_quoting (const char *path ATTRIBUTE_UNUSED)
{
#if BUILDING_GCC_MAJOR >= 15
  auto &cache = global_dc->get_file_cache ();
  auto input_context = cache.m_input_context;

  /* Converting the charset or skipping a BOM would read from the file.  */
  cache.initialize_input_context (nullptr, false);
  cache.add_buffered_content (path, "", 0);
  cache.m_input_context = input_context;
#endif
}

diagnostic_t &
get_option_classification (int option)
{
#if BUILDING_GCC_MAJOR >= 14
  return global_dc->m_option_classifier.m_classify_diagnostic[option];
#else
  return global_dc->classify_diagnostic[option];
#endif
}

bool
warnings_inhibited_p ()
{
#if BUILDING_GCC_MAJOR >= 14
  return global_dc->m_inhibit_warnings;
#else
  return global_dc->dc_inhibit_warnings;
#endif
}

bool
warnings_are_errors_p ()
{
  return DIAGNOSTIC_CONTEXT_MEMBER (warning_as_error_requested);
}

void
disable_error_limits ()
{
  DIAGNOSTIC_CONTEXT_MEMBER (fatal_errors) = false;
  DIAGNOSTIC_CONTEXT_MEMBER (max_errors) = 0;
}
