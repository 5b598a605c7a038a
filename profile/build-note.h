/* A unit's stamp: one line in the `.comment' section of its object, which
   says what became of its functions.  docs/formats.md describes it.

   A section of our own would be an orphan in linker scripts that name every
   section, as the Linux kernel's do, and a `.note.*' one would be gathered
   into their allocated notes.  They all provide for GCC's own comment.  */

#ifndef SP_PROFILE_BUILD_NOTE_H
#define SP_PROFILE_BUILD_NOTE_H

#include <stdint.h>

enum sp_function_status
{
  SP_STATUS_MEASURED,
  SP_STATUS_MATCHED,
  SP_STATUS_PREDICTED,
  SP_STATUS_INSTRUMENTED,

  /* The reasons to skip a function.  */
  SP_STATUS_UNOPTIMIZED,
  SP_STATUS_SIZE,
  SP_STATUS_COLD,
  SP_STATUS_EXCLUDED,
  SP_STATUS_UNPREDICTED,
  SP_STATUS_LARGE,
  SP_N_STATUSES,
  SP_FIRST_SKIP_STATUS = SP_STATUS_UNOPTIMIZED
};

extern const char *const sp_function_status_names[SP_N_STATUSES];

struct sp_build_note
{
  /* Tells units apart.  The linker merges equal comments.  */
  uint64_t unit;

  uint32_t file; /* The sp_hash_file_name of its source.  */
  unsigned n_public;
  unsigned n_functions[SP_N_STATUSES];
  unsigned n_tuned; /* These have a fate too.  */
  bool lto;         /* Its code was made at the link.  */

  /* The sp_hash_symbol_name of each public function that no other unit can
     define.  A stamp may lack the list, which differs from an empty one.  */
  bool has_names;
  uint32_t *names;
  int n_names;
};

/* The comment that the plugin leaves at an LTO link.  */
extern const char sp_lto_link_note[];

/* Return a hash of the last part of PATH, which is what the symbol table calls
   a unit.  */
uint32_t sp_hash_file_name (const char *path);

/* Return a 24-bit hash of the symbol NAME.  */
uint32_t sp_hash_symbol_name (const char *name);

/* Return STAMP as a new string.  */
char *sp_format_build_note (const struct sp_build_note *stamp);

/* Whether the comment TEXT is a stamp.  If so, fill STAMP, whose names
   must be freed.  */
bool sp_parse_build_note (const char *text, struct sp_build_note *stamp);

#endif
