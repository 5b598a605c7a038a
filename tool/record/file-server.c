/* The counter file server of `staticprof record', which passes file
   descriptors over an abstract Unix socket with SCM_RIGHTS.

   The directory stays private: a client receives only descriptors of files
   that this process has created, and only if it is a descendant.  Each user's
   files have a separate name prefix.  One thread polls all connections, so a
   stopped client blocks no other.  */

#include "tool/record/file-server.h"

#include "instrument/runtime/runtime.h"
#include "support/memory.h"

#include <errno.h>
#include <error.h>
#include <fcntl.h>
#include <fnmatch.h>
#include <limits.h>
#include <poll.h>
#include <pthread.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/prctl.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <sys/un.h>
#include <unistd.h>

enum
{
  MAX_ANCESTORS = 1024,

  /* Further clients wait in the backlog, so descriptors do not run out.  */
  MAX_CONNECTIONS = 128
};

static struct
{
  const char *directory;
  struct sp_test_processes *suite; /* Null unless the command runs tests.  */
  int listener;
  pthread_t thread;
  bool is_running;
  int n_uncounted;
  struct ucred last_uncounted;
} server;

/* Return the parent of the process PID, or 0 if it is unknown.  */
static pid_t
read_parent_pid (pid_t pid)
{
  char *path = sp_format ("/proc/%d/status", pid), *line = nullptr;
  FILE *stream = fopen (path, "re");
  const char key[] = "PPid:";
  pid_t parent = 0;
  size_t size;

  while (stream && !parent && getline (&line, &size, stream) > 0)
    if (strncmp (line, key, sizeof key - 1) == 0)
      parent = (pid_t)strtol (line + sizeof key - 1, nullptr, 10);
  if (stream)
    fclose (stream);
  free (line);
  free (path);
  return parent;
}

/* Return true if PID is a descendant of this process.  */
static bool
descendant_p (pid_t pid)
{
  for (int i = 0; pid > 0 && i < MAX_ANCESTORS; i++)
    if ((pid = read_parent_pid (pid)) == getpid ())
      return true;
  return false;
}

static struct ucred
get_peer_credentials (int connection)
{
  struct ucred peer = { .uid = -1 };

  getsockopt (connection, SOL_SOCKET, SO_PEERCRED, &peer,
              &(socklen_t){ sizeof peer });
  return peer;
}

/* Open or create the counter file NAME for PEER.  Return its descriptor, or -1
   with errno set.  */
static int
open_counter_file (const char *name, struct ucred peer)
{
  const mode_t mode = S_IRUSR | S_IWUSR;

  if (fnmatch ("+([0-9a-f])-+([0-9])@(" SP_UNITS_SUFFIX
               "|" SP_CONTEXT_MAP_SUFFIX "|" SP_SHARD_SUFFIX "|" SP_LOST_SUFFIX
               "|" SP_SHARD_SUFFIX SP_THREAD_FILE_SUFFIX ")",
               name, FNM_EXTMATCH)
      != 0)
    {
      errno = EINVAL;
      return -1;
    }

  char *user_name = sp_format ("user%u_%s", peer.uid, name);
  bool is_private = server.suite && strstr (name, SP_SHARD_SUFFIX);
  char *path = sp_format (
      "%s/%s%s", server.directory,
      is_private ? sp_assign_private_shard (server.suite, peer.pid, user_name)
                 : user_name,
      is_private && strstr (name, SP_THREAD_FILE_SUFFIX)
          ? SP_THREAD_FILE_SUFFIX
          : "");
  int descriptor
      = open (path, O_RDWR | O_CREAT | O_NOFOLLOW | O_CLOEXEC, mode);

  if (descriptor >= 0)
    fchmod (descriptor, mode); /* Override the umask.  */
  free (user_name);
  free (path);
  return descriptor;
}

/* Send DESCRIPTOR on CONNECTION, or errno if DESCRIPTOR is negative.  */
static void
send_reply (int connection, int descriptor)
{
  int error_number = descriptor < 0 ? errno : 0;
  alignas (struct cmsghdr) char control[CMSG_SPACE (sizeof descriptor)] = {};
  struct msghdr message
      = { .msg_iov = &(struct iovec){ &error_number, sizeof error_number },
          .msg_iovlen = 1,
          .msg_control = control,
          .msg_controllen = sizeof control };
  struct cmsghdr *header = CMSG_FIRSTHDR (&message);

  *header = (struct cmsghdr){ .cmsg_len = CMSG_LEN (sizeof descriptor),
                              .cmsg_level = SOL_SOCKET,
                              .cmsg_type = SCM_RIGHTS };
  memcpy (CMSG_DATA (header), &descriptor, sizeof descriptor);
  if (descriptor < 0)
    message.msg_controllen = 0;
  sendmsg (connection, &message, MSG_NOSIGNAL);
}

/* Answer the request on CONNECTION, if there is one, and close it.  */
static void
serve_connection (int connection)
{
  char request[NAME_MAX] = "";
  struct ucred peer = get_peer_credentials (connection);
  bool has_request = recv (connection, request, sizeof request - 1, 0) > 0;

  /* The sender of this request may have exited, so its ancestry cannot be
     checked.  */
  if (strcmp (request, SP_UNCOUNTED_REQUEST) == 0)
    {
      server.n_uncounted++;
      server.last_uncounted = peer;
    }
  else if (has_request && descendant_p (peer.pid))
    {
      int descriptor = open_counter_file (request, peer);

      send_reply (connection, descriptor);
      if (descriptor >= 0)
        close (descriptor);
    }
  close (connection);
  if (server.suite)
    sp_read_ended_processes (server.suite);
}

/* Serve until the listener is shut down and its backlog is empty.  */
static void *
run_server (void *)
{
  struct pollfd sockets[1 + MAX_CONNECTIONS] = { { .fd = server.listener } };
  int n_connections = 0;

  for (bool stopping = false, accepted = false; !stopping || accepted;)
    {
      sockets[0].events = n_connections < MAX_CONNECTIONS ? POLLIN : 0;
      poll (sockets, 1 + n_connections, -1);
      stopping = sockets[0].revents & POLLHUP;
      for (int i = n_connections; i > 0; i--)
        if (sockets[i].revents || stopping)
          {
            serve_connection (sockets[i].fd);
            sockets[i] = sockets[n_connections--];
          }

      int connection = n_connections < MAX_CONNECTIONS
                           ? accept4 (server.listener, nullptr, nullptr,
                                      SOCK_CLOEXEC | SOCK_NONBLOCK)
                           : -1;
      accepted = connection >= 0;
      if (accepted)
        sockets[++n_connections]
            = (struct pollfd){ .fd = connection, .events = POLLIN };
    }
  return nullptr;
}

/* Open the listening socket.  Return 0, or an errno value.  */
static int
open_listener (void)
{
  struct sockaddr_un address = { .sun_family = AF_UNIX };
  int length = snprintf (address.sun_path + 1, sizeof address.sun_path - 1,
                         SP_RECORDER_SOCKET "%d", getpid ());

  server.listener
      = socket (AF_UNIX, SOCK_SEQPACKET | SOCK_CLOEXEC | SOCK_NONBLOCK, 0);
  return server.listener < 0
                 || bind (server.listener, (struct sockaddr *)&address,
                          offsetof (struct sockaddr_un, sun_path) + 1 + length)
                        != 0
                 || listen (server.listener, SOMAXCONN) != 0
             ? errno
             : 0;
}

bool
sp_start_file_server (const char *directory, struct sp_test_processes *suite)
{
  sigset_t all_signals, saved_mask;
  int error_number = open_listener ();

  server.directory = directory;
  server.suite = suite;
  prctl (PR_SET_NAME, SP_RECORDER_NAME);

  /* Only the main thread handles signals.  */
  sigfillset (&all_signals);
  pthread_sigmask (SIG_BLOCK, &all_signals, &saved_mask);
  if (!error_number)
    error_number
        = pthread_create (&server.thread, nullptr, run_server, nullptr);
  pthread_sigmask (SIG_SETMASK, &saved_mask, nullptr);
  server.is_running = !error_number;
  if (error_number)
    {
      close (server.listener);
      error (0, error_number,
             "programs that unset " SP_COUNTER_DIRECTORY_VARIABLE
             " or run as another user will not be counted: cannot start the "
             "counter file server");
    }
  return server.is_running;
}

void
sp_stop_file_server (void)
{
  if (!server.is_running)
    return;
  shutdown (server.listener, SHUT_RDWR);
  pthread_join (server.thread, nullptr);
  close (server.listener);
  server.is_running = false;
  if (server.n_uncounted > 0)
    error (0, 0,
           "could not count %d instrumented module(s), the last in process %d "
           "of user %u: set-id programs are never profiled, and those of "
           "another user only if root runs `record'",
           server.n_uncounted, server.last_uncounted.pid,
           server.last_uncounted.uid);
}
