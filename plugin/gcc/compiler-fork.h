/* A child process that continues the compilation from the current state.  */

#ifndef SP_PLUGIN_GCC_COMPILER_FORK_H
#define SP_PLUGIN_GCC_COMPILER_FORK_H

#include "plugin/gcc/compat.h"

enum class process_role
{
  none, /* The fork failed.  */
  parent,
  child
};

/* One child process, and the socket that connects it to its parent.  */
class compiler_fork
{
public:
  /* Flush all streams and fork.  Return the role of the calling process.  */
  process_role start ();

  bool
  in_child_p () const
  {
    return child_pid == 0;
  }

  /* Return this process's end of the socket.  */
  int
  get_socket () const
  {
    return socket;
  }

  /* Send one byte to the other process.  */
  void notify () const;

  /* Block until the other process calls notify.  Return false if it closes the
     socket instead.  */
  bool wait_for_notification () const;

  /* Return all that the other process writes before it closes the socket.  */
  auto_vec<char> read_until_eof () const;

  /* In the parent, close the socket and wait for the child to exit, unless
     that has been done.  There is no status, because waitpid reports none if
     SIGCHLD is ignored.  */
  void reap_child ();

private:
  pid_t child_pid = -1; /* 0 in the child.  */
  int socket = -1;
};

#endif
