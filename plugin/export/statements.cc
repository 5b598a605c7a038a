/* Export of GIMPLE statements and their operands.  Tree codes and types map to
   the coarser enumerations of ir/graph.h.  Virtual PHIs, labels, clobbers and
   debug statements are omitted.  An operand can be used before its definition
   is exported, so a final pass resolves SSA versions to statement indexes.  */

#include "plugin/export/statements.h"

#include "plugin/gcc/asm-statements.h"
#include "plugin/libcalls/library-functions.h"

extern "C"
{
#include "ir/cfg.h"
#include "ir/graph.h"
#include "support/memory.h"
}

static sp_type
export_type (tree type)
{
  if (TREE_CODE (type) == BOOLEAN_TYPE)
    return SP_TYPE_BOOLEAN;
  if (TREE_CODE (type) == ENUMERAL_TYPE)
    return SP_TYPE_ENUM;
  if (INTEGRAL_TYPE_P (type))
    return TYPE_UNSIGNED (type) ? SP_TYPE_UNSIGNED : SP_TYPE_SIGNED;
  if (SCALAR_FLOAT_TYPE_P (type))
    return SP_TYPE_FLOAT;
  if (!POINTER_TYPE_P (type))
    return SP_TYPE_OTHER;

  tree pointee = TREE_TYPE (type);
  if (FUNC_OR_METHOD_TYPE_P (pointee))
    return SP_TYPE_CODE_POINTER;
  if (RECORD_OR_UNION_TYPE_P (pointee))
    return SP_TYPE_RECORD_POINTER;
  return INTEGRAL_TYPE_P (pointee)
                 && TYPE_PRECISION (pointee) == CHAR_TYPE_SIZE
             ? SP_TYPE_CHAR_POINTER
             : SP_TYPE_DATA_POINTER;
}

static sp_comparison_code
export_relation (tree_code code)
{
  switch (code)
    {
    case EQ_EXPR:
    case UNEQ_EXPR:
      return SP_EQUAL;
    case LT_EXPR:
    case UNLT_EXPR:
      return SP_LESS;
    case GE_EXPR:
    case UNGE_EXPR:
      return SP_NOT_LESS;
    case GT_EXPR:
    case UNGT_EXPR:
      return SP_GREATER;
    case LE_EXPR:
    case UNLE_EXPR:
      return SP_NOT_GREATER;
    case UNORDERED_EXPR:
      return SP_UNORDERED;
    case ORDERED_EXPR:
      return SP_ORDERED;
    default:
      return SP_NOT_EQUAL;
    }
}

static sp_opcode
export_opcode (tree_code code)
{
  switch (code)
    {
    CASE_CONVERT:
    case FLOAT_EXPR:
    case FIX_TRUNC_EXPR:
      return SP_OP_CONVERT;
    case PLUS_EXPR:
      return SP_OP_ADD;
    case MINUS_EXPR:
    case POINTER_DIFF_EXPR:
      return SP_OP_SUBTRACT;
    case POINTER_PLUS_EXPR:
      return SP_OP_POINTER_PLUS;
    case MULT_EXPR:
      return SP_OP_MULTIPLY;
    case TRUNC_DIV_EXPR:
    case EXACT_DIV_EXPR:
    case RDIV_EXPR:
      return SP_OP_DIVIDE;
    case TRUNC_MOD_EXPR:
      return SP_OP_REMAINDER;
    case LSHIFT_EXPR:
    case RSHIFT_EXPR:
    case LROTATE_EXPR:
    case RROTATE_EXPR:
      return SP_OP_SHIFT;
    case BIT_AND_EXPR:
      return SP_OP_AND;
    case BIT_IOR_EXPR:
      return SP_OP_OR;
    case BIT_XOR_EXPR:
      return SP_OP_XOR;
    case BIT_NOT_EXPR:
      return SP_OP_NOT;
    case NEGATE_EXPR:
      return SP_OP_NEGATE;
    case MIN_EXPR:
    case MAX_EXPR:
    case ABS_EXPR:
    case ABSU_EXPR:
      return SP_OP_MIN_MAX_ABS;
    case COND_EXPR:
      return SP_OP_COND_EXPR;
    default:
      if (TREE_CODE_CLASS (code) == tcc_comparison)
        return SP_OP_COMPARE;
      return get_gimple_rhs_class (code) == GIMPLE_SINGLE_RHS ? SP_OP_COPY
                                                              : SP_OP_OTHER;
    }
}

/* Return one more than the number of statements in FNDECL's body, up to a
   limit; or 0 if the body is not available.  */
static int
compute_callee_size (tree fndecl)
{
  const int limit = 64;
  function *callee = DECL_STRUCT_FUNCTION (fndecl);
  basic_block bb;
  int size = 1;

  if (!callee || !callee->cfg || !(callee->curr_properties & PROP_ssa)
      || symtab->state > IPA_SSA)
    return 0;
  FOR_EACH_BB_FN (bb, callee)
    for (gimple_stmt_iterator gsi = gsi_start_nondebug_after_labels_bb (bb);
         !gsi_end_p (gsi); gsi_next_nondebug (&gsi))
      if (++size == limit)
        return size;
  return size;
}

static sp_call_kind
export_callee (const gcall *call)
{
  tree fndecl = gimple_call_fndecl (call);

  if (gimple_call_internal_p (call))
    return SP_CALLEE_INTRINSIC;
  if (!fndecl)
    return SP_CALLEE_INDIRECT;
  if (fndecl_built_in_p (fndecl))
    return is_inexpensive_builtin (fndecl) ? SP_CALLEE_INTRINSIC
                                           : SP_CALLEE_LIBRARY;
  if (fndecl == current_function_decl)
    return SP_CALLEE_SELF;

  const cgraph_node *node = cgraph_node::get (fndecl);
  return node && node->definition ? SP_CALLEE_DEFINED : SP_CALLEE_EXTERNAL;
}

/* Return true if CALL copies or fills memory, and could be expanded inline if
   its size were constant.  */
static bool
variable_size_copy_p (const gcall *call)
{
  sp_library_function function = get_library_function (call);
  tree result = gimple_call_lhs (call);

  return (function == SP_LIBRARY_MEMCPY || function == SP_LIBRARY_MEMPCPY
          || function == SP_LIBRARY_MEMSET)
         && TREE_CODE (gimple_call_arg (call, SIZE_ARGUMENT)) == SSA_NAME
         && (!result || TREE_CODE (result) == SSA_NAME)
         && !stmt_ends_bb_p (const_cast<gcall *> (call));
}

/* Return the sp_stmt_flags of CALL.  */
static int
export_call_flags (const gcall *call)
{
  tree fndecl = gimple_call_fndecl (call);
  int ecf = gimple_call_flags (call);
  bool pure
      = (ecf & (ECF_CONST | ECF_PURE)) && !(ecf & ECF_LOOPING_CONST_OR_PURE);
  bool is_leaf_builtin
      = gimple_call_internal_p (call)
        || (fndecl && fndecl_built_in_p (fndecl) && (ecf & ECF_LEAF));
  bool returns_once = (pure || is_leaf_builtin)
                      && !(ecf & (ECF_NORETURN | ECF_RETURNS_TWICE));
  bool expect
      = gimple_call_internal_p (call, IFN_BUILTIN_EXPECT)
        || gimple_call_builtin_p (call, BUILT_IN_EXPECT)
        || gimple_call_builtin_p (call, BUILT_IN_EXPECT_WITH_PROBABILITY);

  return (pure ? SP_STMT_READONLY : 0)
         | (ecf & ECF_NORETURN ? SP_STMT_NORETURN : 0)
         | (ecf & ECF_COLD ? SP_STMT_COLD : 0) | (expect ? SP_STMT_EXPECT : 0)
         | (variable_size_copy_p (call) ? SP_STMT_VARIABLE_SIZE : 0)
         | (returns_once ? 0 : SP_STMT_MAY_EXIT_ABNORMALLY);
}

namespace
{

class statement_exporter
{
public:
  statement_exporter (exported_function &function, name_table &names)
      : function (function), graph (function.graph), names (names)
  {
    definitions.safe_grow_cleared (num_ssa_names);
  }

  void export_block (int b);
  void resolve_operands ();

private:
  sp_stmt &begin_stmt (sp_opcode opcode, tree result);
  void add_operand (tree value);
  void add_reference (sp_stmt &stmt, tree reference);
  void add_assign (const gassign *assign);
  void add_call (const gcall *call);
  void add_other (gimple *stmt);
  void add_stmt (gimple *stmt);

  exported_function &function;
  sp_graph &graph;
  name_table &names;
  int block = SP_NONE;
  auto_vec<int> definitions; /* By SSA version: its statement's index + 1.  */
};

/* Append a statement that defines RESULT, which may be null.  */
sp_stmt &
statement_exporter::begin_stmt (sp_opcode opcode, tree result)
{
  sp_stmt &stmt = *SP_APPEND (graph.stmts, graph.n_stmts);

  stmt.opcode = opcode;
  stmt.block = block;
  stmt.name = stmt.callee = stmt.scope = stmt.macro = stmt.origin = SP_NONE;
  stmt.first_operand = graph.n_operands;
  graph.blocks[block].n_stmts++;
  if (result && TREE_CODE (result) == SSA_NAME)
    definitions[SSA_NAME_VERSION (result)] = graph.n_stmts;
  return stmt;
}

/* Add VALUE to the last statement.  Until resolve_operands, a result is
   identified by its SSA version.  */
void
statement_exporter::add_operand (tree value)
{
  sp_operand &operand = *SP_APPEND (graph.operands, graph.n_operands);
  tree type = TREE_TYPE (value);

  graph.stmts[graph.n_stmts - 1].n_operands++;
  operand.type = export_type (type);
  operand.bits = operand.type == SP_TYPE_OTHER ? 0 : TYPE_PRECISION (type);
  operand.name = SP_NONE;
  if (TREE_CODE (value) == SSA_NAME)
    {
      tree variable = SSA_NAME_VAR (value);

      operand.name = names.intern_identifier (SSA_NAME_IDENTIFIER (value));
      if (!SSA_NAME_IS_DEFAULT_DEF (value))
        {
          operand.kind = SP_OPERAND_RESULT;
          operand.value = SSA_NAME_VERSION (value);
        }
      else if (variable && TREE_CODE (variable) == PARM_DECL)
        {
          operand.kind = SP_OPERAND_PARAMETER;
          operand.value = list_length (DECL_ARGUMENTS (current_function_decl))
                          - list_length (variable);
        }
    }
  else if (TREE_CODE (value) == INTEGER_CST)
    {
      operand.kind = SP_OPERAND_INTEGER;
      operand.value = (int64_t)TREE_INT_CST_LOW (value);
    }
  else if (TREE_CODE (value) == REAL_CST)
    {
      operand.kind = SP_OPERAND_FLOAT;
      if (!real_zerop (value))
        operand.value = real_isneg (TREE_REAL_CST_PTR (value)) ? -1 : 1;
    }
  else if (TREE_CODE (value) == ADDR_EXPR)
    {
      tree base = get_base_address (TREE_OPERAND (value, 0));

      operand.kind = TREE_CODE (base) == STRING_CST ? SP_OPERAND_STRING
                                                    : SP_OPERAND_ADDRESS;
      if (DECL_P (base))
        operand.name = names.intern_identifier (DECL_NAME (base));
      else if (operand.kind == SP_OPERAND_STRING)
        operand.name = names.intern_string (base);
    }
}

/* Set STMT's access kind, name, flags and address operands from the memory
   REFERENCE.  */
void
statement_exporter::add_reference (sp_stmt &stmt, tree reference)
{
  tree base = get_base_address (reference), index = NULL_TREE;

  stmt.detail = DECL_P (base) ? SP_ACCESS_VARIABLE : SP_ACCESS_POINTER;
  if (TREE_CODE (reference) == COMPONENT_REF)
    stmt.detail = SP_ACCESS_FIELD;
  for (tree part = reference; handled_component_p (part);
       part = TREE_OPERAND (part, 0))
    if (TREE_CODE (part) == COMPONENT_REF && stmt.name == SP_NONE)
      stmt.name = names.intern_identifier (DECL_NAME (TREE_OPERAND (part, 1)));
    else if (TREE_CODE (part) == ARRAY_REF && !index)
      index = TREE_OPERAND (part, 1);
  if (TREE_CODE (reference) == ARRAY_REF)
    stmt.detail = SP_ACCESS_ELEMENT;

  if (DECL_P (base))
    {
      stmt.flags |= is_global_var (base) ? SP_STMT_GLOBAL : SP_STMT_LOCAL;
      stmt.flags |= TREE_READONLY (base) ? SP_STMT_READONLY : 0;
      if (stmt.name == SP_NONE)
        stmt.name = names.intern_identifier (DECL_NAME (base));
    }
  else if (TREE_CODE (base) == MEM_REF || TREE_CODE (base) == TARGET_MEM_REF)
    add_operand (TREE_OPERAND (base, 0));
  if (index)
    add_operand (index);
}

void
statement_exporter::add_assign (const gassign *assign)
{
  tree lhs = gimple_assign_lhs (assign), rhs = gimple_assign_rhs1 (assign);
  tree_code code = gimple_assign_rhs_code (assign);

  if (gimple_store_p (assign))
    {
      sp_stmt &stmt = begin_stmt (SP_OP_STORE, NULL_TREE);
      add_operand (rhs);
      add_reference (stmt, lhs);
    }
  else if (gimple_assign_load_p (assign))
    add_reference (begin_stmt (SP_OP_LOAD, lhs), rhs);
  else
    {
      sp_stmt &stmt = begin_stmt (export_opcode (code), lhs);
      if (stmt.opcode == SP_OP_COMPARE)
        stmt.detail = export_relation (code);

      /* A component of a register, such as the overflow flag of an
         addition.  */
      if (handled_component_p (rhs))
        add_operand (TREE_OPERAND (rhs, 0));
      else
        for (unsigned i = 1; i < gimple_num_ops (assign); i++)
          add_operand (gimple_op (assign, i));
    }
}

void
statement_exporter::add_call (const gcall *call)
{
  sp_stmt &stmt = begin_stmt (SP_OP_CALL, gimple_call_lhs (call));
  tree fndecl = gimple_call_fndecl (call);

  stmt.detail = export_callee (call);
  stmt.flags = export_call_flags (call);
  if (fndecl)
    {
      stmt.name = names.intern_identifier (DECL_NAME (fndecl));
      stmt.callee_size = compute_callee_size (fndecl);
    }
  for (unsigned i = 0; i < gimple_call_num_args (call); i++)
    add_operand (gimple_call_arg (call, i));

  /* These calls must stay first in their blocks.  */
  if ((gimple_call_flags (call) & ECF_RETURNS_TWICE)
      || gimple_call_internal_p (call, IFN_ABNORMAL_DISPATCHER)
      || gimple_call_builtin_p (call, BUILT_IN_SETJMP_RECEIVER))
    graph.blocks[block].flags |= SP_BLOCK_NO_PROBE;
}

/* Add STMT, which is neither an assignment nor a call.  */
void
statement_exporter::add_other (gimple *stmt)
{
  if (gcond *cond = dyn_cast<gcond *> (stmt))
    {
      begin_stmt (SP_OP_BRANCH, NULL_TREE).detail
          = export_relation (gimple_cond_code (cond));
      add_operand (gimple_cond_lhs (cond));
      add_operand (gimple_cond_rhs (cond));
    }
  else if (gswitch *switch_stmt = dyn_cast<gswitch *> (stmt))
    {
      begin_stmt (SP_OP_SWITCH, NULL_TREE);
      add_operand (gimple_switch_index (switch_stmt));
    }
  else if (greturn *return_stmt = dyn_cast<greturn *> (stmt))
    {
      begin_stmt (SP_OP_RETURN, NULL_TREE);
      if (gimple_return_retval (return_stmt))
        add_operand (gimple_return_retval (return_stmt));
    }
  else if (gasm *asm_stmt = dyn_cast<gasm *> (stmt))
    {
      begin_stmt (SP_OP_ASM, NULL_TREE).flags
          = gimple_asm_volatile_p (asm_stmt)
                ? SP_STMT_VOLATILE | SP_STMT_MAY_EXIT_ABNORMALLY
                : 0;
      if (may_define_label_p (asm_stmt))
        graph.blocks[block].flags |= SP_BLOCK_NO_DUPLICATE;
    }
  else
    begin_stmt (is_ctrl_stmt (stmt) ? SP_OP_JUMP : SP_OP_OTHER, NULL_TREE);
}

/* Return the sp_block_flags that STMT, which generates no code, implies.  */
int
get_hint_flags (const gimple *stmt)
{
  if (const glabel *label = dyn_cast<const glabel *> (stmt))
    {
      tree attributes = DECL_ATTRIBUTES (gimple_label_label (label));
      return (lookup_attribute ("hot", attributes) ? SP_BLOCK_LIKELY : 0)
             | (lookup_attribute ("cold", attributes) ? SP_BLOCK_UNLIKELY : 0);
    }
  if (gimple_code (stmt) != GIMPLE_PREDICT)
    return 0;
  if (gimple_predict_predictor (stmt) == PRED_HOT_LABEL)
    return SP_BLOCK_LIKELY;
  return gimple_predict_predictor (stmt) == PRED_COLD_LABEL ? SP_BLOCK_UNLIKELY
                                                            : 0;
}

void
statement_exporter::add_stmt (gimple *stmt)
{
  enum gimple_code code = gimple_code (stmt);

  if (code == GIMPLE_LABEL || code == GIMPLE_PREDICT || code == GIMPLE_NOP
      || gimple_clobber_p (stmt))
    {
      graph.blocks[block].flags |= get_hint_flags (stmt);
      return;
    }
  if (code == GIMPLE_ASSIGN)
    add_assign (as_a<gassign *> (stmt));
  else if (code == GIMPLE_CALL)
    add_call (as_a<gcall *> (stmt));
  else
    add_other (stmt);

  function.stmts.safe_push (stmt);
  sp_stmt &added = graph.stmts[graph.n_stmts - 1];
  added.size = estimate_num_insns (stmt, &eni_size_weights);
  added.flags
      |= (gimple_could_trap_p (stmt) ? SP_STMT_MAY_TRAP : 0)
         | (gimple_has_volatile_ops (stmt) ? SP_STMT_VOLATILE : 0)
         | (stmt_can_throw_external (cfun, stmt) ? SP_STMT_MAY_EXIT_ABNORMALLY
                                                 : 0);
  graph.blocks[block].size += added.size;
}

void
statement_exporter::export_block (int b)
{
  basic_block bb = function.blocks[b];

  block = b;
  graph.blocks[b].first_stmt = graph.n_stmts;
  for (gphi_iterator gsi = gsi_start_phis (bb); !gsi_end_p (gsi);
       gsi_next (&gsi))
    if (!virtual_operand_p (gimple_phi_result (gsi.phi ())))
      {
        function.stmts.safe_push (gsi.phi ());
        begin_stmt (SP_OP_PHI, gimple_phi_result (gsi.phi ()));
        SP_FOR_EACH_PRED (e, &graph.cfg, b)
          add_operand (PHI_ARG_DEF_FROM_EDGE (gsi.phi (), function.edges[e]));
      }
  for (gimple_stmt_iterator gsi = gsi_start_nondebug_bb (bb); !gsi_end_p (gsi);
       gsi_next_nondebug (&gsi))
    add_stmt (gsi_stmt (gsi));
  if (!can_duplicate_block_p (bb))
    graph.blocks[b].flags |= SP_BLOCK_NO_DUPLICATE;
}

/* Replace the SSA version in each result operand by the index of its
   definition.  */
void
statement_exporter::resolve_operands ()
{
  for (int i = 0; i < graph.n_operands; i++)
    {
      sp_operand &operand = graph.operands[i];
      if (operand.kind != SP_OPERAND_RESULT)
        continue;

      /* The outputs of an asm have no statement of their own.  */
      int definition = definitions[operand.value];
      operand.kind = definition ? SP_OPERAND_RESULT : SP_OPERAND_OTHER;
      operand.value = MAX (definition - 1, 0);
    }
}

} // namespace

void
export_statements (exported_function &function, name_table &names)
{
  statement_exporter exporter (function, names);

  for (int b = SP_EXIT + 1; b < function.graph.cfg.n_blocks; b++)
    exporter.export_block (b);
  exporter.resolve_operands ();
}
