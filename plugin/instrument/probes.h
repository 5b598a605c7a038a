/* The building blocks of all probes: marked asm statements and counter
   updates.  */

#ifndef SP_PLUGIN_INSTRUMENT_PROBES_H
#define SP_PLUGIN_INSTRUMENT_PROBES_H

#include "plugin/gcc/compat.h"

/* An asm template with TEXT in AT&T syntax, whichever dialect the unit uses.
   TEXT may refer only to register operands.  */
#define SP_ATT(text)                                                          \
  "{|.att_syntax noprefix\n}" text "{|\n.intel_syntax noprefix}"

/* A label that is local to one asm statement.  A numeric label could capture a
   reference between two of the program's own asm statements.  These macros
   contain `%=', so they must not occur in a printf format.  */
#define SP_LABEL(name) ".Lstaticprof_asm_" #name "%="
#define SP_END_LABEL SP_LABEL (end)

enum class probe_kind
{
  /* A volatile asm that updates a counter or private data.  */
  COUNTER_UPDATE,

  /* A volatile asm that yields an address in the thread's data.  */
  THREAD_LOOKUP,

  /* A non-volatile asm that yields the address of the sp_call_state.  */
  STATE_LOOKUP,

  /* A volatile asm whose first input is the address of the sp_call_state.  */
  STATE_ACCESS
};

/* Return an asm statement of KIND with TEXT, INPUTS and OUTPUTS, marked so
   that probe_asm_p recognizes it.  */
gasm *build_probe_asm (const char *text, vec<tree, va_gc> *inputs,
                       vec<tree, va_gc> *outputs, probe_kind kind);

bool probe_asm_p (gasm *stmt);
bool thread_lookup_p (gasm *stmt);

/* Return the address of the sp_call_state that STMT accesses, or null.  */
tree get_call_state_operand (gasm *stmt);

/* A counter or a word of private data, in the running thread's copy.  */
struct counter_operand
{
  tree base; /* An SSA name or a constant address.  */
  HOST_WIDE_INT displacement;
};

/* Append to STMTS the lookup of the word with the static ADDRESS, which is as
   for build_thread_base, and return that word.  It is valid until the next
   call.  */
counter_operand locate_counter (gimple_seq *stmts, tree address);

/* Append to STMTS a probe that applies the instruction MNEMONIC to COUNTER,
   with the source operand VALUE unless that is null.  If FLAG_CONSTRAINT is
   not null, return the boolean that it takes from the condition flags.  */
tree append_counter_asm (gimple_seq *stmts, const char *mnemonic,
                         counter_operand counter, tree value,
                         const char *flag_constraint = nullptr);

/* Append to STMTS the addition of AMOUNT, or of 1 if AMOUNT is null, to
   COUNTER.  */
void append_counter_add (gimple_seq *stmts, counter_operand counter,
                         tree amount);

/* Return statements that increment the counter with the static ADDRESS.  */
gimple_seq build_counter_increment (tree address);

/* Append to STMTS the computation of 1 if the conditional edge E is taken and
   of 0 otherwise, and return that value.  Return null if the condition
   compares vectors.  */
tree build_edge_predicate (gimple_seq *stmts, edge e);

/* Before GSI, insert FAST_PATH and then a very unlikely block with SLOW_PATH,
   which runs if the boolean CONDITION is true.  Return the edge that leaves
   that block.  */
edge insert_unlikely_block (gimple_stmt_iterator gsi, gimple_seq fast_path,
                            tree condition, gimple_seq slow_path);

/* Return VALUE as a constant of the type of a counter.  */
inline tree
build_word_constant (int64_t value)
{
  return build_int_cst (long_long_unsigned_type_node, value);
}

#endif
