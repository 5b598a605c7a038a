/* The JSON encoding of function identities and CFGs.  Hashes are strings of 16
   hexadecimal digits, and the edge kinds are a string with one letter for each
   edge.  */

#include "ir/json.h"

#include "support/json/lines.h"
#include "support/memory.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

static const char unit_key_name[] = "unit.key";

static const struct sp_column edge_columns[]
    = { SP_COLUMN ("from", struct sp_edge, src),
        SP_COLUMN ("to", struct sp_edge, dest),
        {} };

json_t *
sp_identity_to_json (const struct sp_identity *identity)
{
  return json_pack ("{s:o, s:o, s:o, s:o}", "name",
                    sp_make_json_string (identity->name), "unit",
                    sp_make_json_string (identity->unit), "cfg",
                    json_sprintf ("%016" PRIx64, identity->cfg), "code",
                    json_sprintf ("%016" PRIx64, identity->code));
}

void
sp_put_unit_key (json_t *object, uint64_t key)
{
  if (key != 0)
    json_object_set_new (object, unit_key_name,
                         json_sprintf ("%016" PRIx64, key));
}

json_t *
sp_cfg_to_json (const struct sp_identity *identity, const struct sp_cfg *cfg)
{
  char *kinds = SP_NEW (char, cfg->n_edges + 1);

  for (int e = 0; e < cfg->n_edges; e++)
    kinds[e] = (char)cfg->edges[e].kind;

  json_t *object = sp_identity_to_json (identity);
  sp_put_unit_key (object, identity->unit_key);
  json_object_set_new (object, "edges", json_string (kinds));
  sp_put_table (object, edge_columns, cfg->edges, cfg->n_edges);
  free (kinds);
  return object;
}

static bool
parse_hash (const char *text, uint64_t *hash)
{
  char *end;

  *hash = strtoull (text, &end, 16);
  return end == text + 16 && *end == '\0';
}

bool
sp_get_unit_key (const json_t *object, uint64_t *key)
{
  const char *text
      = json_string_value (json_object_get (object, unit_key_name));

  return !text || parse_hash (text, key);
}

bool
sp_identity_from_json (struct sp_identity *identity, const json_t *object)
{
  const char *name, *unit, *cfg_hash, *code_hash;

  if (json_unpack ((json_t *)object, "{s:s, s:s, s:s, s:s}", "name", &name,
                   "unit", &unit, "cfg", &cfg_hash, "code", &code_hash)
      != 0)
    return false;
  identity->name = sp_copy_string (name);
  identity->unit = sp_copy_string (unit);
  return parse_hash (cfg_hash, &identity->cfg)
         && parse_hash (code_hash, &identity->code);
}

bool
sp_cfg_from_json (const json_t *object, struct sp_identity *identity,
                  struct sp_cfg *cfg)
{
  const char *kinds = json_string_value (json_object_get (object, "edges"));

  if (!kinds || !sp_identity_from_json (identity, object)
      || !sp_get_unit_key (object, &identity->unit_key))
    return false;
  cfg->n_edges = (int)strlen (kinds);
  cfg->edges = sp_get_table (object, edge_columns, &cfg->n_edges);
  if (!cfg->edges)
    return false;
  for (int e = 0; e < cfg->n_edges; e++)
    cfg->edges[e].kind = (enum sp_edge_kind)kinds[e];
  return sp_cfg_valid_p (cfg);
}
