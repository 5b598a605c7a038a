/* The table of feature names, in the order of struct sp_site_features.  */

#include "predictor/features/features.h"

/* clang-format off */
#define SP_FEATURE(member, name, kind) { PREFIX name, SP_FEATURE_##kind },
#define SP_IDENTIFIER_CLASS(name, words)                                      \
  { PREFIX CLASS_PREFIX name, SP_FEATURE_CATEGORICAL },

/* NOLINTBEGIN(readability-duplicate-include) */
const struct sp_feature sp_feature_list[] = {
#define PREFIX ""
#include "predictor/features/site-features.def"
#undef PREFIX

#define CLASS_PREFIX "named."
#define PREFIX "left."
#include "predictor/features/value-features.def"
#include "predictor/features/identifier-classes.def"
#undef PREFIX
#define PREFIX "right."
#include "predictor/features/value-features.def"
#include "predictor/features/identifier-classes.def"
#undef PREFIX
#undef CLASS_PREFIX

#define CLASS_PREFIX "calls."
#define PREFIX "yes."
#include "predictor/features/successor-features.def"
#include "predictor/features/identifier-classes.def"
#undef PREFIX
#define PREFIX "no."
#include "predictor/features/successor-features.def"
#include "predictor/features/identifier-classes.def"
#undef PREFIX
#undef CLASS_PREFIX

#define PREFIX "contrast."
#include "predictor/features/contrast-features.def"
#undef PREFIX

#define CLASS_PREFIX "named."
#define PREFIX "function."
#include "predictor/features/identifier-classes.def"
#undef PREFIX
#define PREFIX "wrapper."
#include "predictor/features/identifier-classes.def"
};
/* NOLINTEND(readability-duplicate-include) */
/* clang-format on */
