/* Recognition of the C library and of calls to its functions.  */

#ifndef SP_PLUGIN_LIBCALLS_LIBRARY_FUNCTIONS_H
#define SP_PLUGIN_LIBCALLS_LIBRARY_FUNCTIONS_H

#include "plugin/gcc/compat.h"

extern "C"
{
#include "ir/library-calls.h"
}

/* Return the assembler name of DECL, and the library function that has that
   name.  */
const char *get_symbol_name (tree decl);
sp_library_function lookup_library_symbol (tree fndecl);

/* Return the function that STMT calls, if it is a valid call of the
   library's.  */
sp_library_function get_library_function (const gimple *stmt);

/* Whether CALL, of such a function, is to its _FORTIFY_SOURCE variant.  */
bool fortified_call_p (const gcall *call);

/* Return the symbol with the assembler name NAME, or null.  */
symtab_node *find_symbol (const char *name);

enum class symbol_binding
{
  global,
  weak
};

/* Give BINDING to DECL, a new external declaration.  */
void set_symbol_binding (tree decl, symbol_binding binding);

/* Return the unit's declaration of the library's variable NAME, or else a new
   one with TYPE and BINDING.  */
tree get_library_variable (const char *name, tree type,
                           symbol_binding binding);
tree get_stdout_declaration ();

/* Whether the unit has its own definition of the library's symbol NAME.  */
bool unit_defines_p (const char *name);

/* Whether -fno-builtin, -fno-builtin-NAME or -ffreestanding is on the command
   line.  A header may call __builtin_NAME regardless.  */
bool builtin_disabled_p (const char *name);

/* Whether the target's C library is glibc, and the unit has seen IDENTIFIER,
   which one of its headers declares.  The configuration of GCC alone does not
   show which library a program uses.  */
bool glibc_declares_p (const char *identifier);

/* Whether the target's strcmp and strncmp return the difference of the first
   bytes that differ, and not just some value of that sign.  */
bool strcmp_returns_difference_p ();

#endif
