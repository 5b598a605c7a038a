/* Verifiers for the plans of indirect call promotion and cloning by calling
   context.  */

#include "optimize/ipa/verify-ipa.h"

#include "ir/verify.h"

bool
sp_verify_promotion_plan (const struct sp_graph *graph,
                          const struct sp_promotion_plan *plan,
                          struct sp_error *error)
{
  for (int i = 0; i < plan->n_promotions; i++)
    {
      const struct sp_promotion *promotion = &plan->promotions[i];
      int s = promotion->target->stmt;

      SP_REQUIRE (sp_valid_index_p (s, graph->n_stmts)
                      && sp_indirect_call_p (&graph->stmts[s]),
                  "statement %d is not an indirect call", s);

      /* The indirect call must remain as the fallback.  */
      SP_REQUIRE (promotion->probability >= 0 && promotion->probability < 1,
                  "promotion %d has the probability %g", i,
                  promotion->probability);
      SP_REQUIRE (i == 0 || promotion[-1].target->stmt != s
                      || sp_failed_p (promotion[-1].failure)
                      || !promotion[-1].at_link,
                  "promotion %d follows a link-time promotion of its call", i);
      SP_REQUIRE (i == 0 || promotion[-1].target->stmt != s
                      || !(promotion[-1].has_fallback_loop
                           || promotion->has_fallback_loop),
                  "promotion %d shares a call that has a fallback loop", i);
    }
  return true;
}

/* Verify that each call of CHAIN goes to the caller of the previous one.  */
static bool
verify_call_chain (const struct sp_call_graph *call_graph,
                   const struct sp_call_chain *chain, struct sp_error *error)
{
  const struct sp_call_graph_edge *calls = call_graph->calls;

  SP_REQUIRE (chain->length >= 1 && chain->length <= SP_MAX_CALL_CHAIN_LENGTH,
              "a call chain has the length %d", chain->length);
  for (int i = 0; i < chain->length; i++)
    SP_REQUIRE (sp_valid_index_p (chain->calls[i], call_graph->n_calls)
                    && (i == 0
                        || calls[chain->calls[i]].callee
                               == calls[chain->calls[i - 1]].caller),
                "call %d does not continue its call chain", chain->calls[i]);
  return true;
}

bool
sp_verify_clone_plan (const struct sp_call_graph *call_graph,
                      const struct sp_clone_plan *plan, struct sp_error *error)
{
  for (int i = 0; i < plan->n_clones; i++)
    {
      const struct sp_context_clone *clone = &plan->clones[i];

      if (!verify_call_chain (call_graph, &clone->chain, error))
        return false;
      if (sp_failed_p (clone->failure))
        continue;

      int index = sp_get_chain_callee (call_graph, &clone->chain);
      const struct sp_call_graph_node *original
          = &call_graph->functions[index];
      SP_REQUIRE (!original->failure_message,
                  "clone %d is of a function that cannot be cloned: %s", i,
                  original->failure_message);
      SP_REQUIRE (sp_cfg_equal_p (&clone->record.cfg, &original->record->cfg),
                  "the CFG of clone %d differs from that of its original", i);
    }
  return true;
}
