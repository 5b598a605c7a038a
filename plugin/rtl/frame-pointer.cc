/* Reserve the frame pointer before register allocation, in a function that
   will need one anyway: the transformation `frame-pointer'.

   LRA cannot address the frame through the stack pointer if a basic block
   leaves that changed, as does one that pushes the arguments of a call with an
   exception edge.  IRA does not foresee this.  It assigns the frame pointer's
   register like any other, and LRA then spills every value that got it,
   however hot.  The result has the same frame, so this needs no profile.  */

#include "plugin/rtl/frame-pointer.h"

#include "plugin/gating.h"
#include "plugin/output/remarks.h"

/* Whether the stack pointer differs by a nonzero constant between the start
   and the end of BB.  */
static bool
changes_stack_pointer_p (basic_block bb)
{
  poly_int64 total = 0;
  rtx_insn *insn;

  FOR_BB_INSNS (bb, insn)
  {
    if (!NONDEBUG_INSN_P (insn))
      continue;

    poly_int64 adjustment = find_args_size_adjust (insn);
    if (known_eq (adjustment, HOST_WIDE_INT_MIN))
      return false;
    total += adjustment;
  }
  return maybe_ne (total, 0);
}

/* Whether LRA's init_elimination will demand a frame pointer that IRA does not
   expect.  */
static bool
needs_late_frame_pointer_p ()
{
  basic_block bb;

  if (!flag_omit_frame_pointer || cfun->calls_alloca
      || crtl->stack_realign_needed || !targetm.lra_p ())
    return false;
  FOR_EACH_BB_FN (bb, cfun)
    if (EDGE_COUNT (bb->succs) > 0 && changes_stack_pointer_p (bb))
      return true;
  return false;
}

unsigned
reserve_frame_pointer ()
{
  if (!transformation_enabled_p (SP_TRANSFORM_FRAME_POINTER)
      || !needs_late_frame_pointer_p () || !consume_transformation_limit ())
    return 0;
  if (dump_enabled_p ())
    dump_printf_loc (MSG_OPTIMIZED_LOCATIONS, get_function_location (),
                     "staticprof: frame pointer reserved before register "
                     "allocation\n");

  /* From here on, the only effect of this is to keep the frame pointer.  */
  crtl->accesses_prior_frames = true;
  return 0;
}
