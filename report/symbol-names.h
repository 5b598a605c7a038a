/* Formatting of symbol names for display.  Each result is a new string,
   without nonprinting characters.  */

#ifndef SP_REPORT_SYMBOL_NAMES_H
#define SP_REPORT_SYMBOL_NAMES_H

/* Return the assembler name SYMBOL, demangled if it is a C++ name.  */
char *sp_demangle_symbol (const char *symbol);

/* The same, but with the template arguments elided if the name is long.  */
char *sp_format_display_name (const char *symbol);

/* Return the display name of each of the CALLERS of a calling context,
   followed by its line number if WITH_LINES, and then by SEPARATOR.  */
char *sp_format_callers (const char *callers, bool with_lines,
                         const char *separator);

#endif
