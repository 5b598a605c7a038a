/* Slow-path stubs.  A GIMPLE call on a rare path would still cost the fast
   path a stack frame and the call-clobbered registers.  So the call is hidden
   from GCC in an asm, in a subsection after the function.  The stub skips the
   red zone and pushes an argument block, and the runtime preserves all
   registers.  */

#include "plugin/instrument/slow-paths.h"

#include "plugin/gcc/asm-statements.h"

extern "C"
{
#include "instrument/runtime/symbols.h"
#include "support/memory.h"
}

static const int red_zone_size = 128;

/* Write to STREAM the instructions that push the word ARGUMENT: a constant, an
   SSA name or a static address.  The last two become inputs of STUB.  */
static void
print_push (FILE *stream, slow_path_asm &stub, tree argument)
{
  unsigned operand
      = vec_safe_length (stub.outputs) + vec_safe_length (stub.inputs);

  if (TREE_CODE (argument) == INTEGER_CST)
    {
      int64_t value = TREE_INT_CST_LOW (argument);

      fprintf (stream, SP_ATT ("pushq $%d") "\n", (int)value);
      if (value != (int)value)
        fprintf (stream, SP_ATT ("movl $%d, 4(%%%%rsp)") "\n",
                 (int)(value >> 32));
    }
  else if (TREE_CODE (argument) == SSA_NAME)
    {
      add_asm_operand (stub.inputs, "r", argument);
      fprintf (stream, "push %%q%u\n", operand);
    }
  else
    {
      /* No register is free, so save and restore %rax.  */
      add_asm_operand (stub.inputs, "p", unshare_expr (argument));
      fputs (SP_ATT ("pushq %%rax; pushq %%rax") "\n", stream);
      fprintf (stream, "lea{q %%a%u, %%%%rax| rax, %%a%u}\n", operand,
               operand);
      fputs (SP_ATT ("movq %%rax, 8(%%rsp); popq %%rax") "\n", stream);
    }
}

void
slow_path_asm::add_address_input (tree address)
{
  add_asm_operand (inputs, TREE_CODE (address) == SSA_NAME ? "r" : "p",
                   unshare_expr (address));
}

char *
slow_path_asm::format_call (const char *symbol,
                            std::initializer_list<tree> arguments,
                            int n_results)
{
  static const char call_format[]
      = SP_ATT ("pushq %%%%rdi; leaq 8(%%%%rsp), %%%%rdi; "
                "call %s" SP_ENTRY_SUFFIX "; popq %%%%rdi") "\n";
  char *text;
  size_t size;
  FILE *stream = (FILE *)sp_check_allocation (open_memstream (&text, &size));

  fprintf (stream, SP_ATT ("leaq -%d(%%%%rsp), %%%%rsp") "\n", red_zone_size);
  for (const tree *argument = arguments.end ();
       argument-- != arguments.begin ();)
    print_push (stream, *this, *argument);
  fprintf (stream, call_format, symbol);
  for (int i = 0; i < n_results; i++)
    fprintf (stream, "pop %%q%d\n", i);
  fprintf (stream, SP_ATT ("leaq %zu(%%%%rsp), %%%%rsp"),
           red_zone_size + (arguments.size () - n_results) * sizeof (int64_t));
  fclose (stream);
  return text;
}

void
slow_path_asm::append_to (gimple_seq *stmts, char *fast_path, char *slow_path,
                          probe_kind kind)
{
  char *text = sp_format (
      "%s\n.subsection 1\n%s:\n%s\njmp %s\n.previous\n%s:", fast_path,
      SP_SLOW_PATH_LABEL, slow_path, SP_END_LABEL, SP_END_LABEL);

  gimple_seq_add_stmt (stmts, build_probe_asm (text, inputs, outputs, kind));
  free (text);
  free (slow_path);
  free (fast_path);
}
