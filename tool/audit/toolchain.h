/* Identifying the code that a toolchain links into programs: start files,
   libgcc, and its static C, C++ and runtime libraries.  */

#ifndef SP_TOOL_AUDIT_TOOLCHAIN_H
#define SP_TOOL_AUDIT_TOOLCHAIN_H

#include "tool/audit/binary-list.h"

/* Set FROM_TOOLCHAIN in the function and file symbols of that code in LIST.
   The toolchains are those of the command COMPILER, and of each installed
   `gcc-N' whose version is in the `.comment' section of a binary.  */
void sp_mark_toolchain_code (struct sp_binary_list *list,
                             const char *compiler);

#endif
