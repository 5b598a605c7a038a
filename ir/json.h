/* The JSON encoding of function identities and CFGs, which the graph, profile
   and tuning formats share.  */

#ifndef SP_IR_JSON_H
#define SP_IR_JSON_H

#include "ir/cfg.h"
#include "ir/identity.h"

#include <jansson.h>

/* Return a new object with IDENTITY's name, unit and hashes.  */
json_t *sp_identity_to_json (const struct sp_identity *identity);

/* Fill the zeroed IDENTITY from OBJECT.  The caller must free IDENTITY even if
   OBJECT is malformed.  */
bool sp_identity_from_json (struct sp_identity *identity,
                            const json_t *object);

/* Store the unit KEY in OBJECT unless it is 0, and read it back.  Return false
   if it is malformed.  */
void sp_put_unit_key (json_t *object, uint64_t key);
bool sp_get_unit_key (const json_t *object, uint64_t *key);

/* Return a new object with IDENTITY, including its unit key, and the edges of
   CFG.  */
json_t *sp_cfg_to_json (const struct sp_identity *identity,
                        const struct sp_cfg *cfg);

/* The inverse of sp_cfg_to_json.  CFG->n_blocks must be set on entry.  Return
   false if OBJECT is malformed.  */
bool sp_cfg_from_json (const json_t *object, struct sp_identity *identity,
                       struct sp_cfg *cfg);

#endif
