/* Planning of hot/cold partitioning (function splitting).  */

#ifndef SP_OPTIMIZE_LAYOUT_PARTITIONING_H
#define SP_OPTIMIZE_LAYOUT_PARTITIONING_H

#include "ir/machine-cfg.h"
#include "optimize/failure-reason.h"

struct sp_partition_plan
{
  /* The bytes that move to SP_PARTITION_END and to SP_PARTITION_COLD.  */
  int end_size, cold_size;

  /* Set if the rare blocks go to the end of the function instead of the cold
     section.  */
  struct sp_failure_reason failure;
};

/* If CODE is a hot function, assign its rarely executed blocks to a later
   partition.  That can be the cold one only if HAS_COLD_SECTION.  */
struct sp_partition_plan sp_plan_partitions (struct sp_machine_cfg *code,
                                             bool has_cold_section);

#endif
