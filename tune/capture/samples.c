/* Build a sampled profile from the tracer's stops.  Stacks are unwound through
   frame pointers, and each address is attributed to a function by the symbol
   table of its image and the unit descriptions.  */

#include "tune/capture/samples.h"

#include "ir/cfg.h"
#include "support/memory.h"

#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <unistd.h>

enum
{
  NOT_LOOKED_UP = SP_NONE - 1,
  MAX_STACK_DEPTH = 256
};

/* Return the module of PROFILE for the file PATH, reading it on first use.  */
static struct sp_module *
get_module (struct sp_sampled_profile *profile, const char *path)
{
  struct sp_error ignored;

  for (int i = 0; i < profile->n_modules; i++)
    if (strcmp (profile->modules[i].path, path) == 0)
      return &profile->modules[i];

  struct sp_module *module = SP_APPEND (profile->modules, profile->n_modules);
  module->path = sp_copy_string (path);
  module->image = sp_read_image (path, path, &ignored);

  int n = module->image ? module->image->n_functions : 0;
  module->function_indexes = SP_NEW (int, n);
  for (int i = 0; i < n; i++)
    module->function_indexes[i] = NOT_LOOKED_UP;
  return module;
}

/* Set FUNCTION's unit to the one in UNITS that its code comes from, and return
   true if there is one.  If several units define it, the linker has taken the
   first.  */
static bool
find_unit (const struct sp_unit_list *units,
           struct sp_linked_function *function)
{
  const struct sp_image_symbol *symbol = function->symbol;
  const struct sp_image *image = function->image;

  for (int i = 0; !symbol->foreign && i < image->n_units; i++)
    if ((!symbol->unit || symbol->unit == image->units[i])
        && (function->unit = sp_find_unit (units, image->units[i]))
        && sp_unit_defines_p (function->unit, symbol->name,
                              &function->convention,
                              &function->convention_known))
      return true;

  /* Code that is generated at an LTO link can only be matched by name.  */
  for (int i = 0; i < units->n_units; i++)
    {
      struct sp_identity identity = {};
      bool found
          = units->units[i].lto
            && sp_find_source_function (function->unit = &units->units[i],
                                        symbol->name, &identity);

      sp_identity_free (&identity);
      if (found)
        return true;
    }
  return false;
}

/* Return the index in PROFILE of the function SYMBOL of IMAGE, adding it if
   necessary.  Return SP_NONE if SYMBOL is null or comes from no described
   unit.  */
static int
add_function (struct sp_sampled_profile *profile, const struct sp_image *image,
              const struct sp_image_symbol *symbol)
{
  struct sp_linked_function function = { .image = image, .symbol = symbol };

  for (int i = 0; i < profile->n_functions; i++)
    if (profile->functions[i].symbol == symbol)
      return i;
  if (!symbol || !find_unit (profile->units, &function))
    return SP_NONE;
  *SP_APPEND (profile->functions, profile->n_functions) = function;
  return profile->n_functions - 1;
}

/* If SYMBOL is the `.cold' partition of a function in IMAGE, return that
   function's symbol or null.  Otherwise return SYMBOL.  */
static const struct sp_image_symbol *
find_main_partition (const struct sp_image *image,
                     const struct sp_image_symbol *symbol)
{
  const char *suffix = strstr (symbol->name, ".cold");

  if (!suffix)
    return symbol;

  char *name
      = sp_check_allocation (strndup (symbol->name, suffix - symbol->name));
  const struct sp_image_symbol *main_partition
      = sp_find_image_symbol (image, name, symbol->unit, false);
  if (!main_partition)
    main_partition = sp_find_image_symbol (image, name, 0, false);
  free (name);
  return main_partition;
}

/* Return the index in PROFILE of the function that contains ADDRESS in a
   process with the memory map MAP, or SP_NONE.  */
static int
find_function_at (struct sp_sampled_profile *profile,
                  const struct sp_memory_map *map, uint64_t address)
{
  const struct sp_mapping *mapping = sp_find_mapping (map, address);

  if (!mapping || !mapping->file || !(mapping->protection & PROT_EXEC))
    return SP_NONE;

  struct sp_module *module = get_module (profile, mapping->file);
  const struct sp_image *image = module->image;
  int first
      = image ? sp_find_function_by_address (
                    image, address - sp_find_load_address (map, mapping->file))
              : -1;

  if (first < 0)
    return SP_NONE;
  if (module->function_indexes[first] != NOT_LOOKED_UP)
    return module->function_indexes[first];

  int function = SP_NONE;
  for (int i = first;
       function == SP_NONE && i < image->n_functions
       && image->functions[i]->address == image->functions[first]->address;
       i++)
    function = add_function (profile, image,
                             find_main_partition (image, image->functions[i]));
  return module->function_indexes[first] = function;
}

bool
sp_on_stack_p (const struct sp_sample *sample, int function)
{
  for (int i = 0; i < sample->n_callers; i++)
    if (sample->callers[i] == function)
      return true;
  return false;
}

static void
add_caller (struct sp_sampled_profile *profile, struct sp_sample *sample,
            int function)
{
  if (function == SP_NONE || sp_on_stack_p (sample, function))
    return;
  *SP_APPEND (sample->callers, sample->n_callers) = function;
  profile->functions[function].total_seconds += sample->seconds;
}

void
sp_record_sample (const struct sp_trace_stop *stop, void *context)
{
  struct sp_sampled_profile *profile = context;
  const uint64_t *registers = stop->registers.general;
  struct sp_sample sample
      = { .clock = stop->clock, .seconds = stop->clock_delta };
  struct
  {
    uint64_t caller_frame, pc;
  } frame = { registers[SP_FRAME_POINTER], 0 };

  for (int i = 0; i < stop->map->n_mappings; i++)
    if (stop->map->mappings[i].kind == SP_MAPPING_IMAGE)
      get_module (profile, stop->map->mappings[i].file);
  sample.leaf = find_function_at (profile, stop->map, stop->registers.pc);
  add_caller (profile, &sample, sample.leaf);
  if (sample.leaf != SP_NONE)
    profile->functions[sample.leaf].self_seconds += sample.seconds;

  /* A function without a frame has its return address on top of the stack.  */
  if (pread (stop->memory_fd, &frame.pc, SP_WORD_SIZE,
             (off_t)registers[SP_STACK_POINTER])
      == SP_WORD_SIZE)
    add_caller (profile, &sample,
                find_function_at (profile, stop->map, frame.pc - 1));
  for (int depth = 0; depth < MAX_STACK_DEPTH
                      && pread (stop->memory_fd, &frame, sizeof frame,
                                (off_t)frame.caller_frame)
                             == sizeof frame;
       depth++)
    add_caller (profile, &sample,
                find_function_at (profile, stop->map, frame.pc - 1));
  profile->threaded |= !stop->main_thread;
  profile->seconds += sample.seconds;
  *SP_APPEND (profile->samples, profile->n_samples) = sample;
}

static int
compare_clocks (const void *a, const void *b)
{
  return SP_COMPARE (((const struct sp_sample *)a)->clock,
                     ((const struct sp_sample *)b)->clock);
}

void
sp_sort_samples (struct sp_sampled_profile *profile)
{
  if (profile->n_samples > 0)
    qsort (profile->samples, profile->n_samples, sizeof *profile->samples,
           compare_clocks);
}

double
sp_find_time_quantile (const struct sp_sampled_profile *profile, int function,
                       double fraction)
{
  double remaining = fraction * profile->functions[function].total_seconds;

  for (int i = 0; i < profile->n_samples; i++)
    if (sp_on_stack_p (&profile->samples[i], function)
        && (remaining -= profile->samples[i].seconds) < 0)
      return profile->samples[i].clock;
  return 0;
}
