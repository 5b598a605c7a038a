/* A ptrace-based sampler.  It seizes a shell and follows its forks, clones and
   execs.  Running threads are interrupted periodically for a sample, and the
   callbacks may set one-shot breakpoints and fork the stopped process by
   injecting a `clone' system call.  */

#include "tune/capture/tracer.h"

#include "support/memory.h"
#include "support/process.h"
#include "support/timer.h"
#include "tune/capture/procfs.h"

#include <elf.h>
#include <fcntl.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/ptrace.h>
#include <sys/stat.h>
#include <sys/syscall.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

/* The sampling interval, in seconds, grows with the CPU time of the run, to
   limit the number of samples.  */
static const double min_sample_interval = 4e-4,
                    interval_per_cpu_second = 1.0 / 2000;

enum
{
  /* `state' in /proc/PID/stat.  */
  STATE_FIELD = 3
};

struct thread
{
  pid_t id, process;
  bool interrupted; /* True if a PTRACE_INTERRUPT is pending.  */
  /* For a thread group leader: the CPU time of the process at its last
     sample.  */
  double seconds;
  /* The entry point of the executable, until it is reached; then 0.  */
  uint64_t entry_point;
  struct sp_memory_map map;
};

/* A fork inherits breakpoints, so they are identified by the inode of the
   executable, and their records are never deleted.  */
struct breakpoint
{
  ino_t executable;
  uint64_t address;
  unsigned char original_byte;
};

struct sp_tracer
{
  const struct sp_trace_callbacks *callbacks;
  struct thread *threads;
  struct breakpoint *breakpoints;
  int n_threads, n_breakpoints;
  double clock;    /* The CPU time of the command so far.  */
  double deadline; /* On the clock of sp_get_monotonic_time.  */
};

static pid_t
get_process_id (pid_t thread)
{
  FILE *stream = fdopen (sp_open_proc_file (thread, "status"), "r");
  char line[BUFSIZ];
  long process = thread;

  while (stream && fgets (line, sizeof line, stream))
    if (sscanf (line, "Tgid: %ld", &process) == 1)
      break;
  if (stream)
    fclose (stream);
  return (pid_t)process;
}

static struct thread *
find_thread (const struct sp_tracer *tracer, pid_t id)
{
  for (int i = 0; i < tracer->n_threads; i++)
    if (tracer->threads[i].id == id)
      return &tracer->threads[i];
  return nullptr;
}

static struct thread *
add_thread (struct sp_tracer *tracer, pid_t id)
{
  struct thread *thread = SP_APPEND (tracer->threads, tracer->n_threads);

  *thread = (struct thread){ .id = id, .process = get_process_id (id) };
  return thread;
}

static void
remove_thread (struct sp_tracer *tracer, pid_t id)
{
  struct thread *thread = find_thread (tracer, id);

  if (!thread)
    return;
  sp_memory_map_free (&thread->map);
  *thread = tracer->threads[--tracer->n_threads];
}

static ino_t
get_executable_inode (pid_t thread)
{
  char *path = sp_format ("/proc/%ld/exe", (long)thread);
  struct stat status;
  ino_t executable = stat (path, &status) == 0 ? status.st_ino : 0;

  free (path);
  return executable;
}

static struct breakpoint *
find_breakpoint (const struct sp_trace_stop *stop, uint64_t address)
{
  ino_t executable = get_executable_inode (stop->thread);

  for (int i = stop->tracer->n_breakpoints - 1; i >= 0; i--)
    if (stop->tracer->breakpoints[i].address == address
        && stop->tracer->breakpoints[i].executable == executable)
      return &stop->tracer->breakpoints[i];
  return nullptr;
}

void
sp_set_breakpoint (const struct sp_trace_stop *stop, uint64_t address)
{
  const unsigned char trap = SP_BREAKPOINT_OPCODE;
  struct sp_tracer *tracer = stop->tracer;
  unsigned char original_byte;

  if (pread (stop->memory_fd, &original_byte, 1, (off_t)address) == 1
      && original_byte != trap
      && pwrite (stop->memory_fd, &trap, 1, (off_t)address) == 1)
    *SP_APPEND (tracer->breakpoints, tracer->n_breakpoints)
        = (struct breakpoint){ get_executable_inode (stop->thread), address,
                               original_byte };
}

/* Return the address of a system call instruction in the vDSO of STOP's
   process, or 0.  Writing one into the program's code would affect its other
   threads.  */
static uint64_t
find_syscall_instruction (const struct sp_trace_stop *stop)
{
  char code[4 * SP_PAGE_SIZE];

  for (int i = 0; i < stop->map->n_mappings; i++)
    {
      const struct sp_mapping *mapping = &stop->map->mappings[i];
      ssize_t length
          = mapping->kind == SP_MAPPING_VDSO
                    && (mapping->protection & PROT_EXEC)
                ? pread (stop->memory_fd, code,
                         SP_MIN (sizeof code, mapping->end - mapping->start),
                         (off_t)mapping->start)
                : 0;
      const char *site
          = memmem (code, SP_MAX (length, 0), sp_syscall_instruction,
                    strlen (sp_syscall_instruction));

      if (site)
        return mapping->start + (site - code);
    }
  return 0;
}

pid_t
sp_take_snapshot (const struct sp_trace_stop *stop)
{
  uint64_t site = find_syscall_instruction (stop);

  /* `wait' ignores a child that has no exit signal.  */
  pid_t child
      = site ? (pid_t)sp_inject_syscall (stop->thread, site, SYS_clone, 0)
             : -1;
  if (child <= 0 || waitpid (child, nullptr, __WALL) != child)
    return -1;

  /* Otherwise the child would keep the program's pipes and locks open.  */
  if (sp_inject_syscall (child, site, SP_SYS_CLOSE_RANGE, ~0U) == 0)
    return child;
  sp_kill_snapshot (child);
  return -1;
}

void
sp_kill_snapshot (pid_t snapshot)
{
  siginfo_t info;

  /* If it has been killed and reaped, its ID may have been reused.  */
  if (waitid (P_PID, snapshot, &info, WEXITED | WNOHANG | WNOWAIT | __WALL)
      != 0)
    return;
  kill (snapshot, SIGKILL);
  waitpid (snapshot, nullptr, __WALL);
}

/* Advance the clock by the CPU time of THREAD's process, and pass STOP to the
   `sample' callback.  */
static void
take_sample (struct sp_trace_stop *stop, struct thread *thread)
{
  struct sp_tracer *tracer = stop->tracer;
  struct thread *leader = find_thread (tracer, thread->process);
  struct timespec time;
  clockid_t clock;

  if (leader && clock_getcpuclockid (leader->id, &clock) == 0
      && clock_gettime (clock, &time) == 0)
    {
      double seconds = (double)time.tv_sec + 1e-9 * (double)time.tv_nsec;

      stop->clock_delta = seconds - leader->seconds;
      leader->seconds = seconds;
    }
  stop->clock = tracer->clock += stop->clock_delta;
  tracer->callbacks->sample (stop, tracer->callbacks->context);
}

/* Reread THREAD's memory map if it has no code at STOP's program counter, or
   the program is still loading.  */
static void
refresh_map (const struct sp_trace_stop *stop, struct thread *thread)
{
  const struct sp_mapping *mapping
      = sp_find_mapping (&thread->map, stop->registers.pc);

  if (!mapping || !(mapping->protection & PROT_EXEC) || thread->entry_point)
    sp_read_memory_map (&thread->map, thread->id, false);
}

/* Remove the breakpoint that THREAD has hit at STOP, and invoke the callback.
   Return false if the SIGTRAP is the program's own.  */
static bool
handle_breakpoint (struct sp_trace_stop *stop, struct thread *thread)
{
  const struct sp_trace_callbacks *callbacks = stop->tracer->callbacks;
  const struct breakpoint *breakpoint
      = find_breakpoint (stop, stop->registers.pc - 1);

  if (!breakpoint
      || pwrite (stop->memory_fd, &breakpoint->original_byte, 1,
                 (off_t)breakpoint->address)
             != 1)
    return false;
  sp_set_pc (thread->id, --stop->registers.pc);
  refresh_map (stop, thread);
  if (stop->registers.pc == thread->entry_point)
    {
      thread->entry_point = 0;
      take_sample (stop, thread);
    }
  else if (callbacks->breakpoint)
    callbacks->breakpoint (stop, callbacks->context);
  return true;
}

/* After an exec, set a breakpoint at the entry point of THREAD's executable,
   where its shared libraries are loaded.  */
static void
break_at_entry_point (const struct sp_trace_stop *stop, struct thread *thread)
{
  int descriptor = sp_open_proc_file (thread->id, "auxv");
  Elf64_auxv_t item;

  sp_memory_map_free (&thread->map);
  if (descriptor < 0)
    return;
  while (read (descriptor, &item, sizeof item) == sizeof item)
    if (item.a_type == AT_ENTRY)
      sp_set_breakpoint (stop, thread->entry_point = item.a_un.a_val);
  close (descriptor);
}

/* Handle THREAD's stop for the ptrace EVENT or for SIGNAL.  Return the signal
   to deliver when it resumes, or 0.  */
static int
dispatch_stop (struct sp_tracer *tracer, struct thread *thread, int event,
               int signal)
{
  struct sp_trace_stop stop = { .tracer = tracer,
                                .thread = thread->id,
                                .main_thread = thread->id == thread->process,
                                .map = &thread->map,
                                .stop_time = sp_get_monotonic_time (),
                                .clock = tracer->clock };
  bool interrupted = thread->interrupted;
  int delivered = event ? 0 : signal;

  thread->interrupted = false;
  if (signal != SIGTRAP || !sp_get_registers (thread->id, &stop.registers)
      || (stop.memory_fd = sp_open_proc_file (thread->id, "mem")) < 0)
    return delivered;
  if (event == PTRACE_EVENT_EXEC)
    break_at_entry_point (&stop, thread);
  else if (event == PTRACE_EVENT_STOP && interrupted)
    {
      refresh_map (&stop, thread);
      take_sample (&stop, thread);
    }
  else if (!event && handle_breakpoint (&stop, thread))
    delivered = 0;
  close (stop.memory_fd);
  return delivered;
}

static void
handle_stop (struct sp_tracer *tracer, pid_t id, int status)
{
  struct thread *thread = find_thread (tracer, id);
  int event = status >> 16, signal = WSTOPSIG (status);

  if (!thread)
    thread = add_thread (tracer, id);
  if (event == PTRACE_EVENT_STOP && signal != SIGTRAP)
    ptrace (PTRACE_LISTEN, id, nullptr, nullptr);
  else
    ptrace (PTRACE_CONT, id, nullptr,
            (long)dispatch_stop (tracer, thread, event, signal));
}

/* Request a sample of each running thread of TRACER.  A sleeping thread is not
   interrupted, since its system call could fail with EINTR.  */
static void
interrupt_running_threads (struct sp_tracer *tracer)
{
  for (int i = 0; i < tracer->n_threads; i++)
    {
      struct thread *thread = &tracer->threads[i];
      char *state = thread->interrupted
                        ? nullptr
                        : sp_read_stat_field (thread->id, STATE_FIELD);

      if (state && *state == 'R')
        thread->interrupted
            = ptrace (PTRACE_INTERRUPT, thread->id, nullptr, nullptr) == 0;
      free (state);
    }
}

/* Handle the stops of TRACER's threads until SHELL terminates, and return its
   wait status.  SIGCHLD_SET contains SIGCHLD, which must be blocked.  */
static int
run_event_loop (struct sp_tracer *tracer, pid_t shell,
                const sigset_t *sigchld_set)
{
  for (double next_sample_time = sp_get_monotonic_time ();;)
    {
      int status;
      pid_t id = waitpid (-1, &status, __WALL | WNOHANG);

      if (id < 0)
        return -1;
      if (id > 0 && WIFSTOPPED (status))
        handle_stop (tracer, id, status);
      else if (id > 0)
        remove_thread (tracer, id);
      else if (sp_get_monotonic_time () >= next_sample_time)
        {
          if (sp_get_monotonic_time () > tracer->deadline)
            kill (shell, SIGKILL);
          interrupt_running_threads (tracer);
          next_sample_time
              = sp_get_monotonic_time ()
                + SP_MAX (min_sample_interval,
                          tracer->clock * interval_per_cpu_second);
        }
      else
        {
          double wait_seconds
              = SP_CLAMP (next_sample_time - sp_get_monotonic_time (), 0, 0.5);

          sigtimedwait (sigchld_set, nullptr,
                        &(struct timespec){ 0, (long)(wait_seconds * 1e9) });
        }
      if (id == shell && !WIFSTOPPED (status))
        return status;
    }
}

/* Start a shell for COMMAND with STREAMS and return its process ID, or -1 with
   ERROR set.  The child blocks on a pipe until it has been seized.  */
static pid_t
start_traced_shell (const char *command, const int streams[3],
                    struct sp_error *error)
{
  const long ptrace_options = PTRACE_O_TRACEFORK | PTRACE_O_TRACEVFORK
                              | PTRACE_O_TRACECLONE | PTRACE_O_TRACEEXEC
                              | PTRACE_O_EXITKILL;
  int barrier[2] = { -1, -1 };

  /* The command may signal its whole process group, so it gets its own.  */
  const struct sp_fork_options fork_options = { .streams = streams,
                                                .new_process_group = true,
                                                .start_barrier = barrier };
  pid_t shell
      = pipe2 (barrier, O_CLOEXEC) == 0 ? sp_fork_process (&fork_options) : -1;

  if (shell == 0)
    {
      /* A variant may call a function that the original has not called yet,
         and lazy binding would then modify memory.  */
      setenv ("LD_BIND_NOW", "1", true);
      sp_exec_shell (command);
    }
  if (shell < 0 || ptrace (PTRACE_SEIZE, shell, nullptr, ptrace_options) != 0)
    {
      sp_set_error (error, "this system does not allow ptrace: %m");
      if (shell > 0)
        sp_kill_snapshot (shell);
      shell = -1;
    }
  close (barrier[0]);
  close (barrier[1]);
  return shell;
}

bool
sp_trace_command (const char *command, const int streams[3], double timeout,
                  const struct sp_trace_callbacks *callbacks, int *status,
                  struct sp_error *error)
{
  struct sp_tracer tracer = { .callbacks = callbacks,
                              .deadline = sp_get_monotonic_time () + timeout };
  pid_t shell = start_traced_shell (command, streams, error);
  sigset_t sigchld_set, saved_mask;

  if (shell < 0)
    return false;
  sigemptyset (&sigchld_set);
  sigaddset (&sigchld_set, SIGCHLD);
  sigprocmask (SIG_BLOCK, &sigchld_set, &saved_mask);
  add_thread (&tracer, shell);
  *status = run_event_loop (&tracer, shell, &sigchld_set);
  sigprocmask (SIG_SETMASK, &saved_mask, nullptr);

  /* A thread group leader can only be reaped after its threads, so kill all of
     them first.  */
  for (int i = 0; i < tracer.n_threads; i++)
    kill (tracer.threads[i].id, SIGKILL);
  for (int i = 0; i < tracer.n_threads; i++)
    {
      waitpid (tracer.threads[i].id, nullptr, __WALL | WNOHANG);
      sp_memory_map_free (&tracer.threads[i].map);
    }
  free (tracer.threads);
  free (tracer.breakpoints);
  return true;
}
