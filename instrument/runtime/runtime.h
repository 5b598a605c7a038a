/* SPDX-License-Identifier: 0BSD

   The raw counter format and the protocol with `staticprof record', shared by
   the runtime, the plugin and the counter reader.  docs/profiling.md describes
   the files.

   A module is an executable or a shared library.  A unit is one translation
   unit of a module.  A counter shard is one copy of all the counters of a
   module, in use by at most one thread at a time.  That of a primary thread
   (threads.h) is a file, and the others of its process share a thread file. */

#ifndef SP_INSTRUMENT_RUNTIME_RUNTIME_H
#define SP_INSTRUMENT_RUNTIME_RUNTIME_H

#define SP_PAGE_SIZE 4096

/* 2^64 divided by the golden ratio, for multiplicative hashing.  */
#define SP_FIBONACCI_MULTIPLIER 0x9e3779b97f4a7c15U

/* The environment variable that names the counter directory.  If it is unset,
   the directory is the executable's path plus the suffix, if that exists.  */
#define SP_COUNTER_DIRECTORY_VARIABLE "STATICPROF_COUNTERS"
#define SP_COUNTER_DIRECTORY_SUFFIX ".counters"

/* A process that cannot use the variable looks for a recorder: an ancestor
   named SP_RECORDER_NAME that listens on the abstract SOCK_SEQPACKET socket
   named SP_RECORDER_SOCKET plus its process ID.  Each connection carries one
   request, a null-terminated file name.  The reply is an int: an errno value,
   or 0 with the file descriptor attached.  */
#define SP_RECORDER_NAME "staticprof"
#define SP_RECORDER_SOCKET "staticprof-record."

/* If this variable is set, a process prefers a recorder to the directory.  */
#define SP_PREFER_RECORDER_VARIABLE "STATICPROF_PREFER_RECORDER"

/* The request by which a process reports that it will not be counted.  It has
   no reply.  */
#define SP_UNCOUNTED_REQUEST "uncounted"

/* The files of a module are MODULE-0.units (the metadata of its units),
   MODULE-0.shared (the context map), MODULE-N.lane (counter shard N),
   MODULE-N.lane.threads (its thread file) and MODULE-ERRNO.lost (a marker that
   a process could not be counted).  */
#define SP_UNITS_SUFFIX ".units"
#define SP_CONTEXT_MAP_SUFFIX ".shared"
#define SP_SHARD_SUFFIX ".lane"
#define SP_LOST_SUFFIX ".lost"
#define SP_THREAD_FILE_SUFFIX ".threads"

/* The read-only descriptor that the plugin emits for a unit.  TEXT_SIZE bytes
   of metadata text follow the last element of SLOTS.  */
struct sp_unit_descriptor
{
  unsigned long long digest, text_size;
  unsigned long long n_counters; /* Rounded up to whole pages.  */
  unsigned long long n_slots;
  unsigned
      slots[]; /* The counter index at which each sp_target_slot starts.  */
};

/* A node in the list of a module's registered units.  */
struct sp_unit
{
  struct sp_unit *next;
  const struct sp_unit_descriptor *descriptor;
  long long *counters;
};

/* An indirect call has this many slots, for its most frequent targets.  Each
   symbol that may be such a target has one slot, for its own address.  */
#define SP_SLOTS_PER_CALL 4

struct sp_target_slot
{
  long long address;
  long long count;         /* Calls since ADDRESS was stored in the slot.  */
  long long evicted_count; /* Calls to the addresses evicted from the slot.  */
};

/* The contents of a target slot when the process with PROCESS_KEY ended.  If
   PROCESS_KEY is 0, ADDRESS is an offset in the module and COUNT is a sum over
   processes.  A record whose PROCESS_KEY and ADDRESS are both 0 is unused.  */
struct sp_address_record
{
  long long process_key;
  long long counter_index; /* Of the slot, from the start of the shard.  */
  long long address, count;
};

/* A record with this COUNTER_INDEX is a mapping record: the module occupied
   COUNT bytes from ADDRESS in the process.  The first record of a shard is the
   mapping record of the process that attached the shard last.  */
#define SP_MAPPING_RECORD (-1)

/* The second record of a shard may be a sharing record, with this
   COUNTER_INDEX: a thread or a forked child used this shard because it could
   not get its own.  COUNT is the errno value.  */
#define SP_SHARING_RECORD (-2)
#define SP_SHARING_RECORD_INDEX 1

/* The start of each shard in a thread file.  The shards are consecutive, up to
   the end of the file or a header whose SIZE is 0.  Their address records are
   in the primary shard.  */
struct sp_thread_shard_header
{
  /* The mapping record of the process to which the target slots belong.  Its
     PROCESS_KEY is 0 if they are empty.  */
  struct sp_address_record mapping;

  long long size; /* Of the shard with this header, in bytes.  */
  long long scratch;

  /* Indexed by unit: the offset in bytes of its counters from this header.  */
  long long unit_offsets[];
};

/* The number of outcomes of a function's jumps that a path history has.  */
#define SP_PATH_HISTORY_LENGTH 8

/* The recent outcomes of a branch.  Each execution decrements COUNTDOWN.  If
   the result is negative, the outcome is shifted into OUTCOMES, which is full
   after SP_BRANCH_HISTORY_LENGTH outcomes.  */
struct sp_branch_history
{
  long long countdown;
  unsigned long long outcomes;

  /* The path predictor has a bit for each path history, with the outcome that
     last followed it.  Its predictions are shifted in like OUTCOMES.  */
  unsigned long long path_predictions;
  unsigned char path_outcomes[(1 << SP_PATH_HISTORY_LENGTH) / 8];

  /* The mispredictions of the local and of the path predictor so far.  */
  long long local_mispredictions, path_mispredictions;
};

#define SP_BRANCH_HISTORY_LENGTH 63

/* The history statistics of a branch, in the order in which a profile numbers
   them.  */
struct sp_branch_counters
{
  long long mispredictions, transitions, observations;
};

/* The argument block of flush_branch_history in entry-points.h.
   HISTORY and COUNTERS are static addresses.  */
struct sp_flush_history_args
{
  struct sp_branch_history *history;
  struct sp_branch_counters *counters;
  long thread_offset;
};

#endif
