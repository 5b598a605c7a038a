/* The processor-specific part of capture and replay.  Only x86-64 is
   implemented.  */

#ifndef SP_TUNE_REPLAY_MACHINE_H
#define SP_TUNE_REPLAY_MACHINE_H

#include <stdint.h>
#include <sys/types.h>

enum
{
  SP_PAGE_SIZE = 4096,
  SP_WORD_SIZE = sizeof (uint64_t),
  SP_N_REGISTERS = 16,

  /* Indexes of general registers.  */
  SP_STACK_POINTER = 4,
  SP_FRAME_POINTER = 5,

  SP_FXSAVE_SIZE = 512,
  SP_N_SYSCALL_ARGUMENTS = 6,
  SP_BREAKPOINT_OPCODE = 0xcc,

  /* The offset of the stack protector's canary from the thread pointer.  */
  SP_CANARY_OFFSET = 0x28,

  /* The number of close_range, which older C libraries do not define.  */
  SP_SYS_CLOSE_RANGE = 436
};

static inline uint64_t
sp_round_down_to_page (uint64_t address)
{
  return address & ~(uint64_t)(SP_PAGE_SIZE - 1);
}

static inline uint64_t
sp_round_up_to_page (uint64_t address)
{
  return sp_round_down_to_page (address + SP_PAGE_SIZE - 1);
}

/* Capture files store this structure as it is.  */
struct sp_registers
{
  alignas (16) unsigned char vector[SP_FXSAVE_SIZE]; /* In fxsave's format.  */
  uint64_t general[SP_N_REGISTERS];                  /* In encoding order.  */
  uint64_t pc, thread_pointer;
};

/* The registers that a function may return a value in.  */
struct sp_return_registers
{
  uint64_t integer[2], floating_point;
};

/* Operations on a THREAD that is in a ptrace stop.  */

/* Read THREAD's REGISTERS.  Return false unless it runs 64-bit code.  */
bool sp_get_registers (pid_t thread, struct sp_registers *registers);
void sp_set_pc (pid_t thread, uint64_t pc);

/* Make THREAD execute system call NUMBER with the instruction at SITE, and
   return its result.  All arguments but SECOND_ARGUMENT are zero.  */
long sp_inject_syscall (pid_t thread, uint64_t site, long number,
                        long second_argument);

/* The encoding of the system call instruction, as a string.  */
extern const char sp_syscall_instruction[];

/* Operations in the sandbox process.  CONTEXT is the ucontext_t of a signal
   handler.  */

/* Execute system call NUMBER without the C library, whose thread-local data
   may be inaccessible.  Seccomp sees the program counter sp_raw_syscall_pc. */
long sp_raw_syscall (long number, long arg1, long arg2, long arg3, long arg4);
extern const char sp_raw_syscall_pc[];

/* Load REGISTERS and jump to their program counter.  When that code returns to
   sp_captured_call_return, set *RETURNED and return.  */
void sp_enter_captured_call (const struct sp_registers *registers,
                             struct sp_return_registers *returned);
extern const char sp_captured_call_return[];

/* Set ARGUMENTS to those of the system call that has raised SIGSYS with
   CONTEXT, and return the location of its result.  */
long long *sp_get_trapped_syscall (void *context, uint64_t *arguments);

/* Return true if the page fault with CONTEXT was caused by a write.  */
bool sp_write_fault_p (const void *context);

/* Return the maximum size in bytes of the access that faulted with CONTEXT. */
int sp_get_max_access_size (const void *context);

/* Set whether a SIGTRAP follows the instruction at which CONTEXT resumes.  */
void sp_set_single_step (void *context, bool enabled);

#endif
