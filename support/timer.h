/* Comparative timing of shell commands or forked function calls.  */

#ifndef SP_SUPPORT_TIMER_H
#define SP_SUPPORT_TIMER_H

#include <stddef.h>

#define SP_ANY_CPU (-1)

struct sp_timer_options
{
  /* Run the commands of a round concurrently on one CPU and compare their CPU
     times, instead of sequentially comparing elapsed times.  */
  bool concurrent;
  /* Compare CPU times even when the commands run sequentially.  */
  bool cpu_time;
  /* While the commands run, sample the speed of their CPU by timing a
     calibration loop on it.  */
  bool calibrate;
  size_t rounds;
  /* The CPU to run on, or SP_ANY_CPU.  */
  int cpu;
  /* The elapsed seconds after which a command is killed; 0 for no limit.  */
  double timeout;
  /* Null, or the descriptors for a command's standard input, output and
     error.  */
  const int *streams;
  /* If not null, called before each run with the number of completed runs.  */
  void (*report_progress) (size_t done, size_t total);
  /* If not null, called before command INDEX starts.  */
  void (*prepare) (size_t index, void *context);
  /* For sp_time_calls: runs job INDEX in a child process.  It must write its
     time in seconds to the standard output, as a binary double, and exit.  */
  void (*call) (size_t index, void *context);
  void *context;
};

struct sp_timing
{
  /* The median over the rounds.  */
  double seconds;
  /* The median over the rounds of the first command's time divided by this
     one's.  A value above 1 means that this one is faster.  */
  double speedup;
  /* The standard deviation of that ratio; 0 after a single round.  */
  double speedup_stddev;
  /* With the option `calibrate': the mean logarithm of the calibration loop's
     times while the command ran.  */
  double log_calibration_time;
};

struct sp_timer_error
{
  /* The command that failed, its index and its wait status, or nullptr.  */
  const char *command;
  size_t index;
  int status;
  /* Otherwise, the operation that failed and its errno value.  */
  const char *action;
  int errnum;
};

/* Time the COUNT shell command lines in COMMANDS, by default with /dev/null as
   their standard input and output, and fill the COUNT elements of TIMINGS.
   COUNT and the number of rounds must be positive.  On the first failure, fill
   *FAILURE and return false.

   No command, nor any process in its process group, outlives the call.  If the
   caller receives a termination signal, the signal is first forwarded to the
   commands, which get two seconds to exit.  The caller must be
   single-threaded.  */
bool sp_time_commands (const char *const *commands, size_t count,
                       const struct sp_timer_options *options,
                       struct sp_timing *timings,
                       struct sp_timer_error *failure);

/* Like sp_time_commands, for COUNT calls of OPTIONS->call.  Each call reports
   its own time, so it can exclude its setup.  */
bool sp_time_calls (size_t count, const struct sp_timer_options *options,
                    struct sp_timing *timings, struct sp_timer_error *failure);

/* Return the time of CLOCK_MONOTONIC in seconds.  */
double sp_get_monotonic_time (void);

#endif
