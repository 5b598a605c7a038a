/* GCC's loop iteration estimates in functions with measured counts.  */

#ifndef SP_PLUGIN_ANNOTATE_TRIP_ESTIMATES_H
#define SP_PLUGIN_ANNOTATE_TRIP_ESTIMATES_H

#include "plugin/gcc/compat.h"

/* Give each loop of the current function an estimate of its trip count by
   the block counts, but from MIN_TRIPS to MAX_TRIPS.  */
void record_trip_estimates (int min_trips, int max_trips = INT_MAX);

/* Replace LOOP's estimate by TRIPS executions of its header.  */
void record_trip_estimate (class loop *loop, double trips);

/* The bodies of passes that precede the loop optimizations, ivopts and the RTL
   unroller.  */
unsigned estimate_trips_for_vectorizer ();
unsigned estimate_trips_for_ivopts ();
unsigned estimate_trips_for_unroller ();

#endif
