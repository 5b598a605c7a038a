/* Guarded direct calls of interposable functions.  */

#ifndef SP_PLUGIN_IPA_PROMOTION_DIRECT_CALLS_H
#define SP_PLUGIN_IPA_PROMOTION_DIRECT_CALLS_H

#include "plugin/gcc/compat.h"
#include "plugin/ipa/promotion/isolated-callees.h"

extern "C"
{
#include "optimize/ipa/direct-calls.h"
}

/* The interposable symbols that a guard compares with their local aliases.  */
struct symbol_set
{
  /* Add the symbols of OTHER and return true, if that makes at most
     MAX_SYMBOLS.  */
  bool try_merge (const symbol_set &other, int max_symbols);

  cgraph_node *symbols[SP_MAX_GUARD_SYMBOLS];
  int n_symbols;
};

class direct_call_guarder
{
public:
  /* Give a guarded direct call to each hot call in NODE of an interposable
     function that the unit or the LTO link defines.  This must follow the
     decisions on inlining those calls, and the processing of their callees. */
  void process_function (cgraph_node *node);

private:
  symbol_set get_inner_symbols (cgraph_edge *call);
  void guard_calls_in (cgraph_node *node, symbol_set &inner_symbols);

  independent_functions independent;

  /* For each function, the symbols that the guard of an inlined call of it
     tests too.  */
  hash_map<cgraph_node *, symbol_set> inner_symbols_by_function;
};

#endif
