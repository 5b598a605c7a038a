/* Access to a thread's files under /proc.  */

#ifndef SP_TUNE_CAPTURE_PROCFS_H
#define SP_TUNE_CAPTURE_PROCFS_H

#include <sys/types.h>

/* Open /proc/THREAD/NAME and return its descriptor, or -1.  `mem' is opened
   for reading and writing, any other file for reading.  */
int sp_open_proc_file (pid_t thread, const char *name);

/* Return field NUMBER of /proc/THREAD/stat as a new string, or null.  Fields
   are numbered as in proc(5), and NUMBER must be at least 3.  */
char *sp_read_stat_field (pid_t thread, int number);

#endif
