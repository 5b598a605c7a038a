/* The baseline: the decisions of GCC's interprocedural passes without the
   plugin.  A program can depend on them, and they interact too much to be
   predicted, so the compiler forks.  In the child, the plugin skips every
   function.  The child runs until the inliner has finished, and sends its
   parent flags for each symbol, call site and inline stack.  The keys are
   hashes of values that both processes inherit: DECL_UIDs and locations.

   The fork normally occurs just before the early stage, and costs one more run
   of the IPA passes.  The set of exported symbols must be exact, and the
   plugin postpones function splitting, so a unit with discardable exports
   forks before the early passes.  Under LTO the fork occurs just before the
   inliner, and yields the decisions for GCC's own limits under the plugin's
   profile.  */

#include "plugin/ipa/baseline.h"

#include "plugin/arguments.h"
#include "plugin/gating.h"
#include "plugin/gcc/compiler-fork.h"
#include "plugin/ipa/call-graph.h"
#include "plugin/ipa/exports.h"
#include "plugin/unit-info.h"

extern "C"
{
#include "optimize/ipa/recursion.h"
#include "support/hash.h"
}

#include <sys/resource.h>

/* atexit is in a static library, which a weak reference does not search.  */
extern "C" int __cxa_atexit (void (*) (void *), void *, void *) noexcept;

using flag_table = hash_map<uint64_hash, unsigned>;

/* One item of the child's output.  A KEY of 0 marks the end.  */
struct baseline_record
{
  uint64_t key, flags;
};

enum key_kind
{
  SYMBOL_KEY = 1,
  SPLIT_PART_KEY,
  CALL_KEY,
  INLINE_STACK_KEY
};

struct baseline_state
{
  bool attempted;
  compiler_fork process;

  /* In the parent: the results, or null.  */
  flag_table *flags;

  /* In the child.  */
  FILE *output;
  baseline_start start;
};

static baseline_state &
get_state ()
{
  return get_or_create (current_unit->baseline);
}

bool
baseline_known_p ()
{
  return get_state ().flags;
}

bool
in_baseline_process_p ()
{
  return get_state ().output;
}

/* Keys.  */

/* Return a hash of KEY and VALUE other than 0 and 1, which flag_table
   reserves.  */
static uint64_t
combine_key (uint64_t key, uint64_t value)
{
  return sp_hash_combine (key, value) | 2;
}

/* Return the key of SYMBOL.  It is not based on the origin, because the
   variants of a constructor share one.  A split part is the exception: it is
   created after the fork, so its own DECL_UID differs between the
   processes.  */
static uint64_t
get_symbol_key (symtab_node *symbol)
{
  cgraph_node *node = dyn_cast<cgraph_node *> (symbol);

  if (node && get_clone_root (node)->split_part)
    return combine_key (SPLIT_PART_KEY, DECL_UID (get_origin (node)));
  return combine_key (
      SYMBOL_KEY, DECL_UID ((node ? get_clone_root (node) : symbol)->decl));
}

/* Return a key that all copies of CALL share.  */
static uint64_t
get_call_key (cgraph_edge *call)
{
  uint64_t key = combine_key (CALL_KEY, DECL_UID (get_origin (call->caller)));

  key = combine_key (
      key, DECL_UID (get_origin (call->callee->ultimate_alias_target ())));
  if (calls_own_part_p (call))
    return key;
  return combine_key (
      key, in_lto_p || !call->call_stmt
               ? get_streamed_call_uid (call)
               : LOCATION_LOCUS (gimple_location (call->call_stmt)));
}

/* Return a key that distinguishes CALL from the other calls with KEY that the
   early inliner has copied from one statement.  */
static uint64_t
get_copy_key (uint64_t key, cgraph_edge *call)
{
  return combine_key (key, in_lto_p || !call->call_stmt
                               ? 0
                               : hash_early_inline_stack (call->call_stmt));
}

static uint64_t
get_root_key (cgraph_node *root)
{
  return combine_key (INLINE_STACK_KEY, DECL_UID (get_origin (root)));
}

/* Return the key of the inline stack of CALL, if that of its caller is
   CALLER_KEY.  Function splitting does not change that key.  */
static uint64_t
extend_stack_key (uint64_t caller_key, cgraph_edge *call)
{
  return calls_own_part_p (call)
             ? caller_key
             : combine_key (caller_key, get_call_key (call));
}

/* Call VISIT on each direct call in the inline tree of ROOT, with the key of
   its inline stack.  */
template <typename Visitor>
static void
walk_inline_tree (cgraph_node *root, Visitor visit)
{
  struct inline_frame
  {
    cgraph_node *node;
    uint64_t key;
  };
  auto_vec<inline_frame> worklist;

  worklist.safe_push ({ root, get_root_key (root) });
  while (!worklist.is_empty ())
    {
      inline_frame caller = worklist.pop ();

      for (cgraph_edge *call = caller.node->callees; call;
           call = call->next_callee)
        {
          uint64_t key = extend_stack_key (caller.key, call);

          visit (call, key);
          if (!call->inline_failed)
            worklist.safe_push ({ call->callee, key });
        }
    }
}

/* Queries.  */

static unsigned
look_up_flags (uint64_t key)
{
  const unsigned *flags
      = baseline_known_p () ? get_state ().flags->get (key) : nullptr;

  return flags ? *flags : 0;
}

/* Return the flags of CALL, which has KEY.  If the two processes differ in
   their early inlining, these are the union for all calls with KEY.  */
static unsigned
look_up_call_flags (uint64_t key, cgraph_edge *call)
{
  const unsigned decisions = BASELINE_INLINED | BASELINE_CALLED;
  unsigned flags = look_up_flags (key);

  if ((flags & decisions) != decisions)
    return flags;

  unsigned copy_flags = look_up_flags (get_copy_key (key, call));
  return copy_flags ? (flags & ~decisions) | copy_flags : flags;
}

unsigned
get_baseline_symbol_flags (symtab_node *symbol)
{
  return look_up_flags (get_symbol_key (symbol));
}

unsigned
get_baseline_call_flags (cgraph_edge *call)
{
  return look_up_call_flags (get_call_key (call), call);
}

unsigned
get_baseline_stack_flags (cgraph_edge *call)
{
  uint64_t key = get_root_key (get_outermost_caller (call));
  auto_vec<cgraph_edge *, 16> stack;

  for (cgraph_node *node = call->caller; node->inlined_to;
       node = node->callers->caller)
    stack.safe_push (node->callers);
  while (!stack.is_empty ())
    key = extend_stack_key (key, stack.pop ());
  return look_up_call_flags (extend_stack_key (key, call), call);
}

bool
baseline_may_inline_p (cgraph_edge *call)
{
  cgraph_node *callee = call->callee->ultimate_alias_target ();
  unsigned flags = get_baseline_call_flags (call);

  if (!baseline_known_p ())
    return callee->definition && !DECL_UNINLINABLE (callee->decl);

  /* The baseline has no flags for a call that its early inliner inlined.  */
  return (flags ? flags : get_baseline_symbol_flags (callee))
         & BASELINE_INLINED;
}

bool
inlined_as_in_baseline_p (cgraph_node *root)
{
  bool result = true;

  walk_inline_tree (
      root,
      [&] (cgraph_edge *call, uint64_t key)
        {
          result &= call->inline_failed || calls_own_part_p (call)
                    || (look_up_call_flags (key, call) & BASELINE_INLINED);
        });
  return result;
}

/* The child process.  */

static void
send_flags (uint64_t key, unsigned flags)
{
  baseline_record record = { key, flags };

  fwrite (&record, sizeof record, 1, get_state ().output);
}

static void
send_function_flags (cgraph_node *node, unsigned flags)
{
  send_flags (get_symbol_key (node), flags);

  /* A clone of a split part duplicates code of the original function.  */
  if (get_clone_root (node)->split_part)
    send_flags (combine_key (SYMBOL_KEY, DECL_UID (get_origin (node))),
                flags & BASELINE_CLONED);
}

/* Send the flags for CALL, which goes to a split part of its caller and has
   the inline stack STACK_KEY.  */
static void
send_split_part_flags (cgraph_edge *call, uint64_t stack_key)
{
  const ipa_fn_summary *part
      = ipa_fn_summaries->get (call->callee->ultimate_alias_target ());

  if (!call->inline_failed)
    return;
  if (call->caller->inlined_to)
    {
      send_flags (stack_key, BASELINE_PARTIAL);
      send_flags (get_call_key (call->caller->callers), BASELINE_PARTIAL);
    }
  if (part && sp_large_frame_p (part->estimated_stack_size))
    send_function_flags (call->caller, BASELINE_SPLIT_FRAME);
}

/* Send the flags for CALL, which has the inline stack STACK_KEY.  */
static void
send_call_flags (cgraph_edge *call, uint64_t stack_key)
{
  cgraph_node *callee = call->callee->ultimate_alias_target ();
  unsigned flags = call->inline_failed ? BASELINE_CALLED : BASELINE_INLINED;

  send_flags (get_call_key (call), flags);
  send_flags (get_copy_key (get_call_key (call), call), flags);
  send_function_flags (callee, flags);
  if (calls_own_part_p (call))
    send_split_part_flags (call, stack_key);
  else
    {
      send_flags (stack_key, flags);
      send_flags (get_copy_key (stack_key, call), flags);
      if (callee->inlined_to && !callee->split_part
          && get_origin (callee) == get_origin (callee->inlined_to))
        send_function_flags (callee, BASELINE_SELF_INLINED);
    }
}

/* Send BASELINE_INLINED if NODE has been inlined.  This is also a node removal
   hook, for the functions that the early inliner inlines everywhere.  */
static void
send_if_inlined (cgraph_node *node, void *)
{
  if (DECL_POSSIBLY_INLINED (node->decl))
    send_function_flags (node, BASELINE_INLINED);
}

void
finish_baseline_process ()
{
  symtab_node *symbol;
  cgraph_node *node;

  symtab->remove_unreachable_nodes (nullptr);
  FOR_EACH_DEFINED_SYMBOL (symbol)
  {
    node = dyn_cast<cgraph_node *> (symbol);
    if (TREE_PUBLIC (symbol->decl) && (!node || !node->inlined_to)
        && !only_in_removed_arguments_p (symbol))
      send_flags (get_symbol_key (symbol), BASELINE_DEFINED);
  }
  FOR_EACH_DEFINED_FUNCTION (node)
    {
      send_if_inlined (node, nullptr);
      if (get_clone_root (node)->decl != node->decl)
        send_function_flags (node, BASELINE_CLONED);
      if (!node->inlined_to)
        walk_inline_tree (node, send_call_flags);
    }
  send_flags (0, 0);
  _exit (fclose (get_state ().output) != 0);
}

/* Keep the child from writing to anything but its socket.  */
static void
suppress_child_output ()
{
  const rlimit zero_limit = {};
  int null_device = open (HOST_BIT_BUCKET, O_WRONLY);

  /* Dump files are opened by name, so redirection does not cover them.  The
     limit must be set before the streams are redirected; see
     diagnostics/reference-process.c.  */
  signal (SIGXFSZ, SIG_IGN);
  if (null_device < 0 || setrlimit (RLIMIT_FSIZE, &zero_limit) != 0)
    _exit (EXIT_FAILURE);
  for (FILE *stream : { stdout, stderr, asm_out_file })
    if (stream)
      dup2 (null_device, fileno (stream));

  /* Exit handlers would act on the parent's files and processes.  */
  __cxa_atexit ([] (void *) { _exit (EXIT_FAILURE); }, nullptr, nullptr);

  /* After an error, GCC skips the inliner and continues to the end.  */
  for (int event : { PLUGIN_ALL_IPA_PASSES_END, PLUGIN_FINISH_UNIT })
    register_callback (
        current_unit->plugin_name, event,
        [] (void *, void *) { _exit (EXIT_FAILURE); }, nullptr);
}

static void
initialize_child (baseline_state &state, baseline_start start)
{
  state.output = fdopen (state.process.get_socket (), "w");
  if (!state.output)
    _exit (EXIT_FAILURE);
  state.start = start;
  suppress_child_output ();
  symtab->add_cgraph_removal_hook (send_if_inlined, nullptr);
  reset_options_after_fork ();
}

bool
gate_baseline_splitting (bool enabled)
{
  bool splits_early
      = in_baseline_process_p () && get_state ().start == BEFORE_EARLY_PASSES;

  return splits_early ? current_pass->gate (cfun) : enabled;
}

bool
gate_baseline_analyzer (bool enabled)
{
  return enabled && !in_baseline_process_p ();
}

/* The parent process.  */

/* Return a new table of the records in DATA, or null if DATA is truncated.  */
static flag_table *
parse_records (const vec<char> &data)
{
  flag_table *table = new flag_table;
  baseline_record record;

  for (size_t offset = 0; offset + sizeof record <= data.length ();
       offset += sizeof record)
    {
      memcpy (&record, data.address () + offset, sizeof record);
      if (record.key == 0)
        return table;
      table->get_or_insert (record.key) |= record.flags;
    }
  delete table;
  return nullptr;
}

bool
any_optimized_function_p ()
{
  cgraph_node *node;

  FOR_EACH_FUNCTION_WITH_GIMPLE_BODY (node)
    if (may_optimize_p (node->decl))
      return true;
  return false;
}

void
compute_baseline (baseline_start start)
{
  baseline_state &state = get_state ();

  if (state.attempted || !any_optimized_function_p ())
    return;
  state.attempted = true;

  process_role role = state.process.start ();
  if (role == process_role::child)
    initialize_child (state, start);
  else if (role == process_role::parent)
    {
      state.flags = parse_records (state.process.read_until_eof ());
      state.process.reap_child ();
    }
}
