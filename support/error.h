/* Error reporting.  A function that receives invalid input fills a struct
   sp_error and returns false.  A violated invariant is an internal error,
   which terminates the process.  */

#ifndef SP_SUPPORT_ERROR_H
#define SP_SUPPORT_ERROR_H

struct sp_error
{
  char message[2048];
};

/* Format ERROR's message as by printf, and return false.  The arguments may
   include the previous message.  */
[[gnu::format (printf, 2, 3)]] bool sp_set_error (struct sp_error *error,
                                                  const char *format, ...);

/* Report an internal error, formatted as by printf, and terminate the
   process.  */
[[gnu::noreturn, gnu::cold, gnu::format (printf, 1, 2)]] void
sp_internal_error (const char *format, ...);

/* Make sp_internal_error pass its message to HANDLER, which must not return.
   By default it prints the message and aborts.  */
void sp_set_internal_error_handler (void (*handler) (const char *message));

/* Report an internal error unless CONDITION is true.  CONDITION is evaluated
   in every build, so it must be cheap, and no input may be able to make it
   false.  The message omits __FILE__, which would embed the build directory in
   the binary.  */
#define SP_ASSERT(condition)                                                  \
  ((condition) ? (void)0                                                      \
               : sp_internal_error ("assertion '%s' failed in %s, line %d",   \
                                    #condition, __func__, __LINE__))

#endif
