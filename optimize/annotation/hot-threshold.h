/* The count from which a block of a measured profile is hot.  */

#ifndef SP_OPTIMIZE_ANNOTATION_HOT_THRESHOLD_H
#define SP_OPTIMIZE_ANNOTATION_HOT_THRESHOLD_H

#include "profile/profile.h"

/* Return the count that has the hotness 1 in the workloads of PROFILE.  */
double sp_select_hot_threshold (const struct sp_profile *profile);

#endif
