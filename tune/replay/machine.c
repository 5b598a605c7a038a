/* Register access through ptrace, and the assembly that enters and leaves a
   captured call, for x86-64 Linux.  Other targets get stubs.  */

#include "tune/replay/machine.h"

#include <signal.h>
#include <stddef.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ptrace.h>
#include <sys/user.h>
#include <sys/wait.h>

const char sp_syscall_instruction[] = "\x0f\x05";

#if defined __x86_64__ && defined __LP64__

bool
sp_get_registers (pid_t thread, struct sp_registers *registers)
{
  const unsigned long long code_segment_64 = 0x33;
  struct user_regs_struct regs;

  if (ptrace (PTRACE_GETREGS, thread, nullptr, &regs) != 0
      || regs.cs != code_segment_64)
    return false;
  *registers = (struct sp_registers){
    .general = { regs.rax, regs.rcx, regs.rdx, regs.rbx, regs.rsp, regs.rbp,
                 regs.rsi, regs.rdi, regs.r8, regs.r9, regs.r10, regs.r11,
                 regs.r12, regs.r13, regs.r14, regs.r15 },
    .pc = regs.rip,
    .thread_pointer = regs.fs_base
  };
  return ptrace (PTRACE_GETFPREGS, thread, nullptr, registers->vector) == 0;
}

void
sp_set_pc (pid_t thread, uint64_t pc)
{
  ptrace (PTRACE_POKEUSER, thread, offsetof (struct user, regs.rip), pc);
}

/* Execute one instruction of THREAD, skipping the ptrace events that it
   causes.  Return true if it then stops with SIGTRAP.  */
static bool
single_step (pid_t thread)
{
  int status;

  do
    if (ptrace (PTRACE_SINGLESTEP, thread, nullptr, nullptr) != 0
        || waitpid (thread, &status, __WALL) != thread || !WIFSTOPPED (status))
      return false;
  while (status >> 16 != 0);
  return WSTOPSIG (status) == SIGTRAP;
}

long
sp_inject_syscall (pid_t thread, uint64_t site, long number,
                   long second_argument)
{
  uint64_t saved_mask, mask = ~(UINT64_C (1) << (SIGTRAP - 1));
  struct user_regs_struct saved;

  if (ptrace (PTRACE_GETREGS, thread, nullptr, &saved) != 0
      || ptrace (PTRACE_GETSIGMASK, thread, sizeof mask, &saved_mask) != 0)
    return -1;

  struct user_regs_struct call = saved;
  call.rip = site;
  call.rax = number;
  call.orig_rax = -1;
  call.rsi = second_argument;
  call.rdi = call.rdx = call.r10 = call.r8 = 0;
  ptrace (PTRACE_SETSIGMASK, thread, sizeof mask, &mask);

  bool ok = ptrace (PTRACE_SETREGS, thread, nullptr, &call) == 0
            && single_step (thread)
            && ptrace (PTRACE_GETREGS, thread, nullptr, &call) == 0;
  ptrace (PTRACE_SETREGS, thread, nullptr, &saved);
  ptrace (PTRACE_SETSIGMASK, thread, sizeof mask, &saved_mask);
  return ok ? (long)call.rax : -1;
}

static_assert (offsetof (struct sp_registers, general) == 512
                   && offsetof (struct sp_registers, pc) == 640,
               "the assembly below hard-codes these offsets");

/* 158 is SYS_arch_prctl, and 0x1002 is ARCH_SET_FS, which sets the thread
   pointer.  */
__asm__ (".local saved_stack, saved_fs_base, target\n"
         ".comm saved_stack, 8, 8\n"
         ".comm saved_fs_base, 8, 8\n"
         ".comm target, 8, 8\n"
         ".pushsection .text\n"
         ".globl sp_raw_syscall, sp_raw_syscall_pc, sp_enter_captured_call, "
         "sp_captured_call_return\n"
         "sp_raw_syscall:\n"
         "  mov %rdi, %rax; mov %rsi, %rdi; mov %rdx, %rsi\n"
         "  mov %rcx, %rdx; mov %r8, %r10\n"
         "  syscall\n"
         "sp_raw_syscall_pc:\n"
         "  ret\n"
         "set_thread_pointer:\n"
         "  mov $158, %edi; mov $0x1002, %esi\n"
         "  jmp sp_raw_syscall\n"
         "sp_enter_captured_call:\n"
         "  push %rbx; push %rbp; push %r12; push %r13; push %r14; push %r15\n"
         "  push %rsi\n"
         "  mov %rsp, saved_stack(%rip)\n"
         "  mov %fs:0, %rax; mov %rax, saved_fs_base(%rip)\n"
         "  mov %rdi, %r15\n"
         "  mov 640(%r15), %rax; mov %rax, target(%rip)\n"
         "  mov 648(%r15), %rdx; call set_thread_pointer\n"
         "  fxrstor64 (%r15)\n"
         "  .set .Loffset, 512\n"
         "  .irp name, ax, cx, dx, bx, sp, bp, si, di, "
         "8, 9, 10, 11, 12, 13, 14, 15\n"
         "    mov .Loffset(%r15), %r\\name\n"
         "    .set .Loffset, .Loffset + 8\n"
         "  .endr\n"
         "  jmp *target(%rip)\n"
         "sp_captured_call_return:\n"
         "  mov saved_stack(%rip), %rsp\n"
         "  pop %rsi\n"
         "  mov %rax, (%rsi); mov %rdx, 8(%rsi); movq %xmm0, 16(%rsi)\n"
         "  mov saved_fs_base(%rip), %rdx; call set_thread_pointer\n"
         "  pop %r15; pop %r14; pop %r13; pop %r12; pop %rbp; pop %rbx\n"
         "  ret\n"
         ".popsection");

long long *
sp_get_trapped_syscall (void *context, uint64_t *arguments)
{
  static const int argument_registers[SP_N_SYSCALL_ARGUMENTS]
      = { REG_RDI, REG_RSI, REG_RDX, REG_R10, REG_R8, REG_R9 };
  greg_t *registers = ((ucontext_t *)context)->uc_mcontext.gregs;

  for (int i = 0; i < SP_N_SYSCALL_ARGUMENTS; i++)
    arguments[i] = registers[argument_registers[i]];
  return &registers[REG_RAX];
}

bool
sp_write_fault_p (const void *context)
{
  const greg_t write_bit = 2;

  return ((const ucontext_t *)context)->uc_mcontext.gregs[REG_ERR] & write_bit;
}

int
sp_get_max_access_size (const void *context)
{
  const unsigned char evex = 0x62, vex2 = 0xc5, vex3 = 0xc4;
  unsigned char first_byte
      = *(const unsigned char *)((const ucontext_t *)context)
             ->uc_mcontext.gregs[REG_RIP];

  return first_byte == evex                         ? 64
         : first_byte == vex2 || first_byte == vex3 ? 32
                                                    : 16;
}

void
sp_set_single_step (void *context, bool enabled)
{
  const greg_t trap_flag = 0x100;
  greg_t *flags = &((ucontext_t *)context)->uc_mcontext.gregs[REG_EFL];

  *flags = enabled ? *flags | trap_flag : *flags & ~trap_flag;
}

#else /* sp_get_registers fails, so the other functions are never called.  */

#pragma GCC diagnostic ignored "-Wunused-parameter"

const char sp_raw_syscall_pc[1], sp_captured_call_return[1];

bool
sp_get_registers (pid_t thread, struct sp_registers *registers)
{
  return false;
}

void
sp_set_pc (pid_t thread, uint64_t pc)
{
  abort ();
}

long
sp_inject_syscall (pid_t thread, uint64_t site, long number,
                   long second_argument)
{
  abort ();
}

long
sp_raw_syscall (long number, long arg1, long arg2, long arg3, long arg4)
{
  abort ();
}

void
sp_enter_captured_call (const struct sp_registers *registers,
                        struct sp_return_registers *returned)
{
  abort ();
}

long long *
sp_get_trapped_syscall (void *context, uint64_t *arguments)
{
  abort ();
}

bool
sp_write_fault_p (const void *context)
{
  abort ();
}

int
sp_get_max_access_size (const void *context)
{
  abort ();
}

void
sp_set_single_step (void *context, bool enabled)
{
  abort ();
}

#endif
