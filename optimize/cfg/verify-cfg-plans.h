/* Verifiers for the plans of this directory.  They check that a plan is safe
   to apply and within its budget, not that it is profitable.  A rejected entry
   needs only valid indexes.  Each returns true, or describes the first
   violation in ERROR.  */

#ifndef SP_OPTIMIZE_CFG_VERIFY_CFG_PLANS_H
#define SP_OPTIMIZE_CFG_VERIFY_CFG_PLANS_H

#include "optimize/cfg/superblocks.h"
#include "optimize/cfg/switches.h"
#include "support/error.h"

/* NEXT_EDGE is as in sp_traces.  */
bool sp_verify_traces (const struct sp_cfg *cfg, const int *next_edge,
                       struct sp_error *error);

/* GROWTH is the value that the planner was given.  */
bool sp_verify_superblock_plan (const struct sp_graph *graph,
                                const struct sp_superblock_plan *plan,
                                int growth, struct sp_error *error);

bool sp_verify_switch_plan (const struct sp_graph *graph,
                            const struct sp_switch_plan *plan,
                            struct sp_error *error);

#endif
