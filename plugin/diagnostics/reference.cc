/* The reference compilation is a fork of the compiler, made after parsing and
   before the plugin changes any code.  It blocks on its socket, and most are
   never resumed.  The socket also carries its standard error; its result is in
   shared memory.  */

#include "plugin/diagnostics/reference.h"

#include "plugin/gcc/hooks.h"
#include "plugin/gcc/pass-list.h"
#include "plugin/unit-info.h"

#include "cpplib.h"
#include "dump-context.h"

#include <sys/mman.h>

/* Only the C and C++ front ends define this.  */
[[gnu::weak]] extern cpp_reader *parse_in;

struct shared_state
{
  bool main_has_errors;
  reference_result result;
};

struct open_descriptor
{
  int number;
  dev_t device;
  ino_t inode;
  bool writable;
  off_t offset; /* Negative if the file is not seekable.  */
};

struct reference_process
{
  compiler_fork process;
  shared_state *shared = nullptr;
  auto_vec<open_descriptor> initial_descriptors;
};

static reference_process &
get_reference ()
{
  return get_or_create (current_unit->reference);
}

/* GCC's files get the lowest free numbers, so a long gap ends the search.  */
static auto_vec<open_descriptor>
list_open_descriptors ()
{
  const int max_gap = 32;
  auto_vec<open_descriptor> descriptors;
  struct stat status;

  for (int fd = 0, last_open = 0; fd <= last_open + max_gap; fd++)
    if (fstat (fd, &status) == 0)
      {
        descriptors.safe_push ({ fd, status.st_dev, status.st_ino,
                                 (fcntl (fd, F_GETFL) & O_ACCMODE) != O_RDONLY,
                                 lseek (fd, 0, SEEK_CUR) });
        last_open = fd;
      }
  return descriptors;
}

void
record_initial_descriptors ()
{
  get_reference ().initial_descriptors.safe_splice (list_open_descriptors ());
}

/* The number alone is not enough: GCC closes the standard input after reading
   a source from it.  */
static bool
initial_descriptor_p (const open_descriptor &descriptor)
{
  for (const open_descriptor &initial : get_reference ().initial_descriptors)
    if (initial.number == descriptor.number)
      return initial.device == descriptor.device
             && initial.inode == descriptor.inode;
  return false;
}

/* Redirect the outputs among DESCRIPTORS to /dev/null, and restore the offsets
   of the inputs, which the main process shares and may have moved to quote a
   source line.  The initial descriptors include the diagnostic sinks.  */
static bool
detach_descriptors (const vec<open_descriptor> &descriptors)
{
  int null_fd = open (HOST_BIT_BUCKET, O_WRONLY);

  if (null_fd < 0)
    return false;
  for (const open_descriptor &descriptor : descriptors)
    if (initial_descriptor_p (descriptor))
      continue;
    else if (descriptor.writable)
      dup2 (null_fd, descriptor.number);
    else if (descriptor.offset >= 0)
      lseek (descriptor.number, descriptor.offset, SEEK_SET);
  return dup2 (get_reference ().process.get_socket (), STDERR_FILENO) >= 0
         && dup2 (null_fd, STDOUT_FILENO) >= 0;
}

/* Replaces lang_hooks.finish, which writes dependency files, but also reports
   -Wunused-macros.  */
static void
finish_preprocessor ()
{
  if (&parse_in && parse_in)
    {
      cpp_get_options (parse_in)->print_include_names = false;
      cpp_finish (parse_in, nullptr);
    }
}

/* Disable the dumps and reports that GCC has not opened yet.  */
static void
disable_reports ()
{
  for (int phase = TDI_none + 1;
       dump_file_info *dump = g->get_dumps ()->get_dump_file_info (phase);
       phase++)
    dump->pstate = dump->alt_state = 0;
  dump_context::get ().set_json_writer (nullptr);
  flag_dump_final_insns = nullptr;
  mem_report = pre_ipa_mem_report = post_ipa_mem_report = 0;
  profile_report = flag_lto_report = flag_dbg_cnt_list = 0;
  quiet_flag = 1;
  g_timer = nullptr;
  replace_front_end_finish (finish_preprocessor);
}

static void
disable_plugin ()
{
  remove_plugin_passes ();
  for (int event = 0; event < PLUGIN_EVENT_FIRST_DYNAMIC; event++)
    while (unregister_callback (current_unit->plugin_name, event)
           == PLUGEVT_SUCCESS)
      continue;
}

static void
finish_reference (void *, void *)
{
  shared_state *shared = get_reference ().shared;

  shared->result.valid = true;
  if (shared->main_has_errors && !seen_error ())
    _exit (SUCCESS_EXIT_CODE);
}

/* In the child, wait to be resumed, and then prepare to run as plain GCC.
   DESCRIPTORS were open at the fork.  */
static void
start_reference (const vec<open_descriptor> &descriptors)
{
  if (!get_reference ().process.wait_for_notification ())
    _exit (SUCCESS_EXIT_CODE);
  if (!detach_descriptors (descriptors))
    _exit (FATAL_EXIT_CODE);
  disable_reports ();
  disable_plugin ();
  register_callback (current_unit->plugin_name, PLUGIN_FINISH,
                     finish_reference, nullptr);
  exit_on_internal_error ();
}

process_role
fork_reference ()
{
  reference_process &reference = get_reference ();

  /* Flushing moves the file offsets.  */
  fflush (nullptr);

  auto_vec<open_descriptor> descriptors = list_open_descriptors ();
  void *memory = mmap (nullptr, sizeof (shared_state), PROT_READ | PROT_WRITE,
                       MAP_SHARED | MAP_ANONYMOUS, -1, 0);
  if (memory == MAP_FAILED)
    return process_role::none;
  reference.shared = static_cast<shared_state *> (memory);

  process_role role = reference.process.start ();
  if (role == process_role::child)
    start_reference (descriptors);
  return role;
}

reference_result
run_reference ()
{
  compiler_fork &process = get_reference ().process;
  shared_state *shared = get_reference ().shared;

  shared->main_has_errors = seen_error ();
  process.notify ();

  auto_vec<char> text = process.read_until_eof ();
  process.reap_child ();
  if (shared->result.valid && !text.is_empty ())
    fwrite (text.address (), 1, text.length (), stderr);
  return shared->result;
}

/* -Wfatal-errors and -fmax-errors exit before PLUGIN_FINISH with a valid
   result; a failed allocation exits with the same status and none.  */
static void
record_result ()
{
  shared_state *shared = get_reference ().shared;
  bool failed = seen_error () || werrorcount;

  shared->result = { shared->result.valid || failed, seen_error (), true,
                     failed ? FATAL_EXIT_CODE : SUCCESS_EXIT_CODE };
}

[[gnu::destructor]] static void
handle_exit ()
{
  if (!current_unit)
    return;
  if (get_reference ().process.in_child_p ())
    record_result ();
  else
    get_reference ().process.reap_child ();
}
