/* The graph: a function's CFG and SSA statements as plain C data.  It is all
   that the layers outside plugin/ see of a program.

   Models and graph files store the values of these enumerations, so add
   enumerators only at the end.  */

#ifndef SP_IR_GRAPH_H
#define SP_IR_GRAPH_H

#include "ir/cfg.h"
#include "ir/identity.h"

enum sp_type
{
  SP_TYPE_OTHER,
  SP_TYPE_BOOLEAN,
  SP_TYPE_ENUM,
  SP_TYPE_SIGNED,
  SP_TYPE_UNSIGNED,
  SP_TYPE_FLOAT,
  SP_TYPE_DATA_POINTER,
  SP_TYPE_CHAR_POINTER,
  SP_TYPE_RECORD_POINTER,
  SP_TYPE_CODE_POINTER
};

enum sp_opcode
{
  SP_OP_OTHER,
  SP_OP_PHI,
  SP_OP_COPY,
  SP_OP_CONVERT,
  SP_OP_ADD,
  SP_OP_SUBTRACT,
  SP_OP_POINTER_PLUS,
  SP_OP_MULTIPLY,
  SP_OP_DIVIDE,
  SP_OP_REMAINDER,
  SP_OP_SHIFT,
  SP_OP_AND,
  SP_OP_OR,
  SP_OP_XOR,
  SP_OP_NOT,
  SP_OP_NEGATE,
  SP_OP_MIN_MAX_ABS, /* Minimum, maximum or absolute value.  */
  SP_OP_COND_EXPR,
  SP_OP_COMPARE,
  SP_OP_LOAD,  /* Operands: the base and the index, if any.  */
  SP_OP_STORE, /* Operands: the value, then as for a load.  */
  SP_OP_CALL,
  SP_OP_ASM,
  SP_OP_BRANCH,
  SP_OP_SWITCH,
  SP_OP_RETURN,
  SP_OP_JUMP /* A computed goto, or exception dispatch.  */
};

/* The `detail' of a comparison or a branch.  Each odd code is the inverse of
   the one before it.  */
enum sp_comparison_code
{
  SP_EQUAL,
  SP_NOT_EQUAL,
  SP_LESS,
  SP_NOT_LESS,
  SP_GREATER,
  SP_NOT_GREATER,
  SP_UNORDERED,
  SP_ORDERED
};

/* The `detail' of a load or a store.  */
enum sp_access_kind
{
  SP_ACCESS_VARIABLE,
  SP_ACCESS_POINTER,
  SP_ACCESS_FIELD,
  SP_ACCESS_ELEMENT
};

/* The `detail' of a call.  */
enum sp_call_kind
{
  SP_CALLEE_EXTERNAL,
  SP_CALLEE_DEFINED, /* Defined in this translation unit.  */
  SP_CALLEE_SELF,
  SP_CALLEE_INDIRECT,
  SP_CALLEE_LIBRARY,  /* A standard function that is a GCC built-in.  */
  SP_CALLEE_INTRINSIC /* Expands to a few instructions.  */
};

enum sp_stmt_flag
{
  SP_STMT_MAY_TRAP = 1 << 0,
  SP_STMT_VOLATILE = 1 << 1,
  SP_STMT_GLOBAL = 1 << 2,   /* Accesses a static variable.  */
  SP_STMT_LOCAL = 1 << 3,    /* Accesses an automatic variable.  */
  SP_STMT_READONLY = 1 << 4, /* A constant object, or a pure call.  */
  SP_STMT_NORETURN = 1 << 5,
  SP_STMT_COLD = 1 << 6,                /* Calls a `cold' function.  */
  SP_STMT_EXPECT = 1 << 7,              /* __builtin_expect or a variant.  */
  SP_STMT_MAY_EXIT_ABNORMALLY = 1 << 8, /* May exit, fork or longjmp.  */
  SP_STMT_VARIABLE_SIZE = 1 << 9, /* A memcpy or memset of variable size.  */
  SP_STMT_ZERO_INITIALIZED = 1 << 10 /* Accesses a zero-initialized static.  */
};

enum sp_operand_kind
{
  SP_OPERAND_OTHER,
  SP_OPERAND_RESULT,    /* VALUE is the defining statement.  */
  SP_OPERAND_PARAMETER, /* VALUE is the parameter's index.  */
  SP_OPERAND_INTEGER,
  SP_OPERAND_FLOAT, /* VALUE is 0 for zero, else the sign.  */
  SP_OPERAND_STRING,
  SP_OPERAND_ADDRESS
};

struct sp_operand
{
  enum sp_operand_kind kind;
  enum sp_type type;
  int bits;
  int name; /* The variable's name, a string's prefix, or SP_NONE.  */
  int64_t value;
};

/* A statement.  A PHI has one operand for each predecessor edge, in the CFG's
   order.  Names are indexes into the graph's NAMES.  */
struct sp_stmt
{
  enum sp_opcode opcode;
  int detail;
  int flags;
  int block;
  int size; /* GCC's estimate, in instructions.  */
  int name; /* Of the callee, field or variable, or SP_NONE.  */
  int callee_size;
  int first_operand, n_operands;

  /* The remaining members are used only for prediction.  Each may be
     SP_NONE.  */
  int callee; /* The callee's number, if it was exported earlier.  */
  int scope;  /* The name of the field's or callee's class.  */
  int macro;  /* The innermost macro that expanded to it.  */
  int origin; /* The name of the function that it was inlined from.  */
};

enum sp_block_flag
{
  SP_BLOCK_LIKELY = 1 << 0, /* By an attribute in the source.  */
  SP_BLOCK_UNLIKELY = 1 << 1,
  SP_BLOCK_NO_DUPLICATE = 1 << 2, /* Cannot be duplicated.  */
  SP_BLOCK_NO_PROBE = 1 << 3      /* No code can be inserted at its start.  */
};

struct sp_block
{
  int first_stmt, n_stmts;
  int size;
  int flags;
  int file, line; /* Of its last statement; for the entry, of the function.  */
  int label;      /* Its source label, or SP_NONE.  */

  /* If the block's branch provably exits its loop on its Nth execution, N;
     otherwise 0.  */
  int proven_trips;
};

/* Stored probabilities are fixed-point numbers with this denominator.  */
#define SP_PROB_BASE 1000000

struct sp_edge_info
{
  int guess;     /* GCC's probability; 0 only for `never'.  */
  int n_values;  /* For a case edge: the number of its values.  */
  int low_value; /* For a case edge: its minimum value.  */
};

enum sp_function_flag
{
  SP_FUNCTION_PUBLIC = 1 << 0,
  SP_FUNCTION_INLINE = 1 << 1,
  SP_FUNCTION_CXX = 1 << 2,
  SP_FUNCTION_ADDRESS_TAKEN = 1 << 3,
  SP_FUNCTION_VIRTUAL = 1 << 4,
  SP_FUNCTION_AFTER_INLINING = 1 << 5 /* Exported after IPA inlining.  */
};

/* A function's position in its unit's call graph.  Graphs are exported callees
   first.  */
struct sp_call_graph_info
{
  int number;     /* Its index in export order, or SP_NONE.  */
  int n_callers;  /* The number of call sites that call it.  */
  int call_depth; /* The maximum total loop depth of a call chain to it.  */
  int call_rate;  /* GCC's estimate of its calls per 1000 of each root.  */
};

struct sp_graph
{
  struct sp_identity identity;
  int flags;
  int name, scope; /* Its source name and its class's, or SP_NONE.  */
  struct sp_call_graph_info call_graph_info;
  struct sp_cfg cfg;
  struct sp_block *blocks;
  struct sp_edge_info *edge_info;
  struct sp_stmt *stmts;
  struct sp_operand *operands;
  char **names;
  int n_stmts, n_operands, n_names;

  /* The vectorizer can mask a store, and then jumps around it if the mask is
     zero.  Graph files do not store this.  */
  bool has_masked_stores;
};

#define SP_FOR_EACH_STMT(stmt, graph, b)                                      \
  for (const struct sp_stmt *stmt                                             \
       = (graph)->stmts + (graph)->blocks[b].first_stmt,                      \
       *stmt##_end = stmt + (graph)->blocks[b].n_stmts;                       \
       stmt < stmt##_end; stmt++)

/* Analyze the CFG of the fully built GRAPH, and compute the hashes in its
   identity.  */
void sp_graph_finish (struct sp_graph *graph);
void sp_graph_free (struct sp_graph *graph);

/* Return a new array of GCC's guessed probabilities, indexed by edge.  */
double *sp_get_guessed_probabilities (const struct sp_graph *graph);

static inline const struct sp_operand *
sp_get_operand (const struct sp_graph *graph, const struct sp_stmt *stmt,
                int i)
{
  return &graph->operands[stmt->first_operand + i];
}

/* Return the statement that defines OPERAND, or null if there is none or
   OPERAND is null.  */
static inline const struct sp_stmt *
sp_get_def_stmt (const struct sp_graph *graph,
                 const struct sp_operand *operand)
{
  return operand && operand->kind == SP_OPERAND_RESULT
             ? &graph->stmts[operand->value]
             : 0;
}

enum
{
  SP_MAX_PARAMETERS = 16 /* That have a value index.  */
};

/* Return a dense index for OPERAND if it is a statement's result or a
   parameter, or else SP_NONE.  The parameters follow the statements.  */
int sp_get_value_index (const struct sp_graph *graph,
                        const struct sp_operand *operand);

/* Return OPERAND with a bounded number of copies and conversions stripped.  */
const struct sp_operand *
sp_strip_conversions (const struct sp_graph *graph,
                      const struct sp_operand *operand);

/* Return STMT's operand I stripped in the same way, or null if there is no
   such operand or STMT is null.  */
const struct sp_operand *sp_get_stripped_operand (const struct sp_graph *graph,
                                                  const struct sp_stmt *stmt,
                                                  int i);

/* Return true if STMT only copies or converts its operand.  */
static inline bool
sp_conversion_p (const struct sp_stmt *stmt)
{
  return stmt->n_operands == 1
         && (stmt->opcode == SP_OP_CONVERT || stmt->opcode == SP_OP_COPY);
}

static inline bool
sp_indirect_call_p (const struct sp_stmt *stmt)
{
  return stmt->opcode == SP_OP_CALL && stmt->detail == SP_CALLEE_INDIRECT;
}

/* Return BLOCK's last statement, or null if it is empty.  */
static inline const struct sp_stmt *
sp_get_last_stmt (const struct sp_graph *graph, int block)
{
  const struct sp_block *b = &graph->blocks[block];
  return b->n_stmts ? &graph->stmts[b->first_stmt + b->n_stmts - 1] : 0;
}

#endif
