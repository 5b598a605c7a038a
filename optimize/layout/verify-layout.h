/* Verifiers for the plans of partitioning, block placement, alignment and
   dispatch threading.  Each returns true if its plan is safe to apply and
   within its budget, whether or not it is profitable.  Otherwise it sets ERROR
   and returns false.  GROWTH is the value that the planner was given.  */

#ifndef SP_OPTIMIZE_LAYOUT_VERIFY_LAYOUT_H
#define SP_OPTIMIZE_LAYOUT_VERIFY_LAYOUT_H

#include "ir/machine-cfg.h"
#include "optimize/layout/alignment.h"
#include "optimize/layout/dispatch-threading.h"
#include "optimize/layout/partitioning.h"
#include "support/error.h"

/* Verify CODE, the input of these planners.  */
bool sp_verify_machine_cfg (const struct sp_machine_cfg *code,
                            struct sp_error *error);

/* CODE must be as sp_plan_partitions has left it.  */
bool sp_verify_partition_plan (const struct sp_machine_cfg *code,
                               const struct sp_partition_plan *plan,
                               struct sp_error *error);

bool sp_verify_block_order (const struct sp_machine_cfg *code,
                            const int *order, struct sp_error *error);

bool sp_verify_alignment_plan (const struct sp_machine_cfg *code,
                               const struct sp_block_alignment *plan,
                               int growth, struct sp_error *error);

bool sp_verify_dispatch_plan (const struct sp_graph *graph,
                              const struct sp_dispatch_plan *plan, int growth,
                              struct sp_error *error);

#endif
