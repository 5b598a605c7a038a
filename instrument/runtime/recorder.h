/* SPDX-License-Identifier: 0BSD

   The client side of the recorder protocol in runtime.h, for a process under
   `staticprof record' that lacks the environment variable or cannot access the
   counter directory.  The recorder is a subreaper, so it remains an ancestor
   of every process that it starts.  */

#ifndef SP_INSTRUMENT_RUNTIME_RECORDER_H
#define SP_INSTRUMENT_RUNTIME_RECORDER_H

#include "runtime.h"
#include "system-calls.h"
#include "text.h"

#include <fcntl.h>
#include <stdbool.h>
#include <sys/socket.h>
#include <sys/time.h>
#include <sys/un.h>

enum
{
  MAX_ANCESTORS = 1024,

  /* This expires only if the recorder is stopped.  */
  RECORDER_TIMEOUT_SECONDS = 60
};

/* The same as struct ucred, which needs _GNU_SOURCE.  */
struct peer_credentials
{
  int pid;
  unsigned uid, gid;
};

/* Return the ID of the parent of process PID, or 0.  Set *HAS_RECORDER_NAME
   to whether the name of process PID is SP_RECORDER_NAME.  */
static inline long
read_parent_pid (long pid, bool *has_recorder_name)
{
  char text[128], *end = text + sizeof text;
  long parent_pid = 0;

  append_text (append_number (append_text (text, end, "/proc/"), end, pid, 10),
               end, "/stat");

  long fd = syscall3 (SYS_open, (long)text, O_RDONLY | O_CLOEXEC, 0);
  *has_recorder_name = false;
  if (fd < 0)
    return 0;

  long size = syscall3 (SYS_read, fd, (long)text, sizeof text - 1);
  syscall3 (SYS_close, fd, 0, 0);
  text[size > 0 ? size : 0] = '\0';

  /* The format is "PID (NAME) STATE PARENT ...", and NAME may contain any
     character.  */
  const char *name = NULL, *after_name = NULL;
  for (const char *c = text; *c; c++)
    if (*c == '(' && !name)
      name = c + 1;
    else if (*c == ')')
      after_name = c + 1;
  if (!name || !after_name || after_name + 3 > text + size)
    return 0;
  *has_recorder_name = skip_prefix (name, SP_RECORDER_NAME ")") == after_name;
  for (const char *c = after_name + 3; *c >= '0' && *c <= '9'; c++)
    parent_pid = 10 * parent_pid + *c - '0';
  return parent_pid;
}

/* Return a socket connected to process RECORDER_PID and set *UID to the user
   of that process, or return a negated errno value.  */
static inline long
connect_to_recorder (long recorder_pid, long *uid)
{
  struct sockaddr_un address;
  char *name = address.sun_path, *end = name + sizeof address.sun_path;
  struct peer_credentials peer = { 0, 0, 0 };
  socklen_t peer_size = sizeof peer;
  struct timeval timeout = { RECORDER_TIMEOUT_SECONDS, 0 };
  long result, connection = syscall3 (SYS_socket, AF_UNIX,
                                      SOCK_SEQPACKET | SOCK_CLOEXEC, 0);

  if (connection < 0)
    return connection;
  address.sun_family = AF_UNIX;
  *name = '\0';
  end = append_number (append_text (name + 1, end, SP_RECORDER_SOCKET), end,
                       recorder_pid, 10);
  syscall6 (SYS_setsockopt, connection, SOL_SOCKET, SO_SNDTIMEO,
            (long)&timeout, sizeof timeout, 0);
  syscall6 (SYS_setsockopt, connection, SOL_SOCKET, SO_RCVTIMEO,
            (long)&timeout, sizeof timeout, 0);
  do
    result = syscall3 (SYS_connect, connection, (long)&address,
                       end - (char *)&address);
  while (result == -EINTR);

  /* Any process can bind the socket name, so check the peer.  */
  if (result == 0)
    syscall6 (SYS_getsockopt, connection, SOL_SOCKET, SO_PEERCRED, (long)&peer,
              (long)&peer_size, 0);
  *uid = peer.uid;
  if (peer.pid == recorder_pid)
    return connection;
  syscall3 (SYS_close, connection, 0, 0);
  return -ECONNREFUSED;
}

/* Send the null-terminated REQUEST on CONNECTION.  Return a negated errno
   value on failure.  */
static inline long
send_request (long connection, const char *request)
{
  long size = 0, result;

  while (request[size++])
    ;
  do
    result = syscall6 (SYS_sendto, connection, (long)request, size,
                       MSG_NOSIGNAL, 0, 0);
  while (result == -EINTR);
  return result;
}

/* Return the file descriptor in the reply on CONNECTION, or a negated errno
   value.  */
static inline long
receive_descriptor (long connection)
{
  int error_number = 0;
  struct iovec payload = { &error_number, sizeof error_number };
  union
  {
    struct cmsghdr header;
    int words[CMSG_SPACE (sizeof (int)) / sizeof (int)];
  } control;
  struct msghdr message = { .msg_iov = &payload,
                            .msg_iovlen = 1,
                            .msg_control = &control,
                            .msg_controllen = sizeof control };
  long result;

  control.header.cmsg_type = 0;
  do
    result
        = syscall3 (SYS_recvmsg, connection, (long)&message, MSG_CMSG_CLOEXEC);
  while (result == -EINTR);
  if (result <= 0)
    return result ? result : -ECONNRESET;
  return control.header.cmsg_type == SCM_RIGHTS
             ? control.words[CMSG_LEN (0) / sizeof (int)]
         : error_number > 0 ? -error_number
                            : -EMFILE;
}

/* Return true if a recorder that runs as UID may supply the files that this
   process maps.  Through them it can read and corrupt this process's memory.
 */
static inline bool
trusted_user_p (long uid)
{
  return uid == 0 || uid == syscall0 (SYS_geteuid);
}

/* Request the file NAME from process RECORDER_PID.  Return its descriptor, or
   a negated errno value.  */
static inline long
request_file (long recorder_pid, const char *name)
{
  long uid, connection = connect_to_recorder (recorder_pid, &uid);

  if (connection < 0)
    return connection;

  long result
      = trusted_user_p (uid) ? send_request (connection, name) : -EPERM;
  if (result >= 0)
    result = receive_descriptor (connection);
  syscall3 (SYS_close, connection, 0, 0);
  return result;
}

/* Return the process ID of the nearest ancestor that is a recorder, or 0.  If
   this process IS_PRIVILEGED or does not trust the recorder, send it
   SP_UNCOUNTED_REQUEST and return 0.  */
static inline long
find_recorder (bool is_privileged)
{
  long pid = syscall0 (SYS_getppid), unreadable_pid = 0;

  for (int i = 0; pid > 0 && i < MAX_ANCESTORS; i++)
    {
      bool has_recorder_name;
      long uid, parent_pid = read_parent_pid (pid, &has_recorder_name);
      long connection
          = has_recorder_name ? connect_to_recorder (pid, &uid) : -1;

      if (connection >= 0)
        {
          bool is_usable = !is_privileged && trusted_user_p (uid);

          if (!is_usable)
            send_request (connection, SP_UNCOUNTED_REQUEST);
          syscall3 (SYS_close, connection, 0, 0);
          return is_usable ? pid : 0;
        }

      /* If the ancestor has just exited, its children have a new parent.  */
      if (parent_pid == 0 && pid != 1 && pid != unreadable_pid)
        {
          unreadable_pid = pid;
          parent_pid = syscall0 (SYS_getppid);
        }
      pid = parent_pid;
    }
  return 0;
}

#endif
