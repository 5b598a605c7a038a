/* Forking the compiler, for the baseline and the reference compilation.  The
   child inherits the IL, so no input is read twice, and pipes, precompiled
   headers and modules need no special handling.  */

#include "plugin/gcc/compiler-fork.h"

#include <sys/socket.h>
#include <sys/wait.h>

/* Retry CALL, a system call, while a signal interrupts it.  */
template <typename Call>
static ssize_t
retry_on_eintr (Call call)
{
  ssize_t result;

  do
    result = call ();
  while (result < 0 && errno == EINTR);
  return result;
}

process_role
compiler_fork::start ()
{
  int sockets[2];

  fflush (nullptr);
  if (socketpair (AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, sockets) != 0)
    return process_role::none;
  child_pid = fork ();
  close (sockets[!in_child_p ()]);
  if (child_pid < 0)
    {
      close (sockets[0]);
      return process_role::none;
    }
  socket = sockets[in_child_p ()];
  return in_child_p () ? process_role::child : process_role::parent;
}

void
compiler_fork::notify () const
{
  send (socket, "", 1, MSG_NOSIGNAL);
}

bool
compiler_fork::wait_for_notification () const
{
  char byte;

  return retry_on_eintr ([&] { return read (socket, &byte, 1); }) == 1;
}

auto_vec<char>
compiler_fork::read_until_eof () const
{
  auto_vec<char> data;
  char chunk[BUFSIZ];
  auto read_chunk = [&] { return read (socket, chunk, sizeof chunk); };

  for (ssize_t size; (size = retry_on_eintr (read_chunk)) > 0;)
    {
      data.safe_grow (data.length () + size);
      memcpy (data.end () - size, chunk, size);
    }
  return data;
}

void
compiler_fork::reap_child ()
{
  if (socket < 0)
    return;

  /* A later child may have inherited the descriptor.  */
  shutdown (socket, SHUT_RDWR);
  close (std::exchange (socket, -1));
  retry_on_eintr ([&] { return waitpid (child_pid, nullptr, 0); });
}
