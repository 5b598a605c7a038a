/* The texts of the shell scripts in this directory.  The build generates their
   definitions.  */

#ifndef SP_TOOL_PGO_SCRIPTS_H
#define SP_TOOL_PGO_SCRIPTS_H

extern const char sp_recipes_script[], sp_wrapper_script[];

#endif
