/* Deserialization of the GNN in a model file.  */

#ifndef SP_PREDICTOR_GNN_NETWORK_FILE_H
#define SP_PREDICTOR_GNN_NETWORK_FILE_H

#include "predictor/gnn/network.h"

#include <jansson.h>

/* Fill the zeroed NETWORK from OBJECT.  Return false if OBJECT is malformed;
   NETWORK must be freed even then.  */
bool sp_network_from_json (struct sp_network *network, const json_t *object);
void sp_network_free (struct sp_network *network);

#endif
