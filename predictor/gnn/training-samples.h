/* Training data for the GNN, which `staticprof features --encoded' writes.  */

#ifndef SP_PREDICTOR_GNN_TRAINING_SAMPLES_H
#define SP_PREDICTOR_GNN_TRAINING_SAMPLES_H

#include "predictor/model.h"
#include "profile/record.h"

#include <stdio.h>

/* Write to STREAM the encoding of the function in ANALYSIS, the targets that
   follow from RECORD, and MODEL's predictions.  RECORD's CFG must be indexed.
   MAX_COUNT is the greatest count in RECORD's profile.
   models/train/samples.py describes the layout.  */
void sp_write_training_sample (FILE *stream,
                               const struct sp_function_analysis *analysis,
                               const struct sp_record *record,
                               int64_t max_count,
                               const struct sp_model *model);

#endif
