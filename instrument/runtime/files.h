/* SPDX-License-Identifier: 0BSD

   Creation and extension of the counter files.  They are mapped into the
   program, so no other user may have access to them, and no operation on them
   may raise a signal.  A PATH is a string's address, as a system call takes
   it.  */

#ifndef SP_INSTRUMENT_RUNTIME_FILES_H
#define SP_INSTRUMENT_RUNTIME_FILES_H

#include "system-calls.h"

#include <fcntl.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <time.h>

/* The umask may clear the owner's permissions, and cannot be changed because
   the program's threads share it.  So a file or directory is created with this
   bit, which no umask clears, and its mode is set afterwards.  */
#define MODE_PENDING S_ISVTX

/* Wait up to a second for the creator of PATH to set MODE.  */
static inline void
wait_for_mode (long path, unsigned mode)
{
  const struct timespec millisecond = { 0, 1000000 };
  struct stat status;

  status.st_mode = 0;
  for (int i = 0;
       i < 1000 && syscall3 (SYS_lstat, path, (long)&status, 0) == 0
       && (status.st_mode & MODE_PENDING) && (status.st_mode & mode) != mode;
       i++)
    syscall3 (SYS_nanosleep, (long)&millisecond, 0, 0);
}

/* Create the directory PATH with mode 700, unless it exists.  */
static inline void
make_private_directory (long path)
{
  if (syscall3 (SYS_mkdir, path, S_IRWXU | MODE_PENDING, 0) == 0)
    syscall3 (SYS_chmod, path, S_IRWXU, 0);
  else
    wait_for_mode (path, S_IRWXU);
}

/* Create or open PATH as a regular file with mode 600 and one link, owned by
   the effective user.  Return its descriptor, or a negated errno value, which
   is -EEXIST if PATH is anything else.  */
static inline long
open_private_file (long path)
{
  const int mode = S_IRUSR | S_IWUSR;
  const int flags = O_RDWR | O_NOFOLLOW | O_CLOEXEC | O_NOCTTY | O_NONBLOCK;
  long fd = syscall3 (SYS_open, path, flags | O_CREAT | O_EXCL,
                      mode | MODE_PENDING);
  struct stat status;

  if (fd >= 0)
    syscall3 (SYS_fchmod, fd, mode, 0);
  if (fd != -EEXIST)
    return fd;
  wait_for_mode (path, mode);
  fd = syscall3 (SYS_open, path, flags, 0);
  if (fd < 0)
    return fd == -EMFILE || fd == -EROFS ? fd : -EEXIST;
  status.st_mode = 0;
  syscall3 (SYS_fstat, fd, (long)&status, 0);
  if ((status.st_mode & ~MODE_PENDING) == (S_IFREG | mode)
      && status.st_nlink == 1 && status.st_uid == syscall0 (SYS_geteuid))
    return fd;
  syscall3 (SYS_close, fd, 0, 0);
  return -EEXIST;
}

/* Return the file size beyond which a write raises SIGXFSZ.  */
static inline unsigned long
get_file_size_limit (void)
{
  struct rlimit limit = { 0, 0 };

  syscall3 (SYS_getrlimit, RLIMIT_FSIZE, (long)&limit, 0);
  return limit.rlim_cur;
}

/* Write SIZE bytes of DATA at OFFSET of FD, unless that would raise SIGXFSZ.
   Return 0, or a negated errno value.  */
static inline long
write_at_offset (long fd, const void *data, long size, long offset)
{
  if ((unsigned long)offset + size > get_file_size_limit ())
    return -EFBIG;
  for (long total = 0, written; total < size; total += written)
    {
      written = syscall6 (SYS_pwrite64, fd, (long)data + total, size - total,
                          offset + total, 0, 0);
      if (written <= 0)
        return written ? written : -ENOSPC;
    }
  return 0;
}

/* Extend the locked file FD to at least SIZE bytes.  Return its size, or a
   negated errno value.  Zeros are written explicitly, because a store into a
   hole would raise SIGBUS on a full disk.  */
static inline long
extend_file (long fd, long size)
{
  long old_size = syscall3 (SYS_lseek, fd, 0, SEEK_END);

  if (old_size >= size)
    return old_size;

  long zeros = syscall6 (SYS_mmap, 0, size, PROT_READ,
                         MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
  if (zeros < 0)
    return zeros;

  long error = write_at_offset (fd, (void *)zeros, size - old_size, old_size);
  syscall3 (SYS_munmap, zeros, size, 0);

  /* Release the disk space, which the program may need.  */
  if (error)
    syscall3 (SYS_ftruncate, fd, old_size, 0);
  return error ? error : size;
}

#endif
