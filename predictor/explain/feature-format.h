/* Formatting of feature values as English phrases.  */

#ifndef SP_PREDICTOR_EXPLAIN_FEATURE_FORMAT_H
#define SP_PREDICTOR_EXPLAIN_FEATURE_FORMAT_H

#include "predictor/features/features.h"

/* Return true if FEATURE is the indicator of an identifier class.  */
bool sp_identifier_class_feature_p (const struct sp_feature *feature);

/* Return a new phrase for element INDEX of the feature vector ROW.  The true
   edge of ROW's branch is its canonical successor number TRUE_INDEX.  */
char *sp_format_feature (const int32_t *row, int index, int true_index);

#endif
