/* SPDX-License-Identifier: 0BSD

   The assembler names of the runtime's functions and variables, to which the C
   sources bind their identifiers with asm labels.  Every instrumented object
   carries the runtime in COMDAT groups, and the linker keeps one copy for all
   of them, so these names and the data layouts behind them are an ABI.  */

#ifndef SP_INSTRUMENT_RUNTIME_SYMBOLS_H
#define SP_INSTRUMENT_RUNTIME_SYMBOLS_H

/* The prefix of the symbols and of the COMDAT groups, which embed.sed names.
   Increment the version with any change of the ABI: objects of two versions
   then link two independent runtimes.  */
#define SP_SYMBOL_PREFIX "__staticprof_v6_"

/* A call to a runtime function appends this suffix to the function's name.
   embed.sed defines the aliases and gives the reason.  */
#define SP_ENTRY_SUFFIX "_entry"

/* Defined in runtime.c.  */
#define SP_SYMBOL_REGISTER_UNIT SP_SYMBOL_PREFIX "register_unit"
#define SP_SYMBOL_REGISTER_CONTEXT_MAP SP_SYMBOL_PREFIX "register_context_map"
#define SP_SYMBOL_START_COUNTING SP_SYMBOL_PREFIX "start_counting"
#define SP_SYMBOL_REGISTER_THREAD_DATA SP_SYMBOL_PREFIX "register_thread_data"
#define SP_SYMBOL_ADD_THREAD_FLAGS SP_SYMBOL_PREFIX "add_thread_flags"
#define SP_SYMBOL_ATTACH_SHARD SP_SYMBOL_PREFIX "attach_shard"
#define SP_SYMBOL_HANDLE_FORK SP_SYMBOL_PREFIX "handle_fork"
#define SP_SYMBOL_PREPARE_UNLOADING SP_SYMBOL_PREFIX "prepare_unloading"
#define SP_SYMBOL_FIND_THREAD_OFFSET SP_SYMBOL_PREFIX "find_thread_offset"
#define SP_SYMBOL_HANDLE_CACHE_MISS SP_SYMBOL_PREFIX "handle_cache_miss"
#define SP_SYMBOL_COUNT_CALL_TARGET SP_SYMBOL_PREFIX "count_call_target"
#define SP_SYMBOL_FLUSH_BRANCH_HISTORY SP_SYMBOL_PREFIX "flush_branch_history"
#define SP_SYMBOL_PATTERN_HISTORY_TABLE                                       \
  SP_SYMBOL_PREFIX "pattern_history_table"
#define SP_SYMBOL_MODULE_STATE SP_SYMBOL_PREFIX "module_state"
#define SP_SYMBOL_PROCESS_STATE SP_SYMBOL_PREFIX "process_state"
#define SP_SYMBOL_THREAD_SHARDS SP_SYMBOL_PREFIX "thread_shards"
#define SP_SYMBOL_THREAD_WINDOW SP_SYMBOL_PREFIX "thread_window"

/* Defined in contexts.c.  */
#define SP_SYMBOL_REGISTER_CONTEXT_TABLE                                      \
  SP_SYMBOL_PREFIX "register_context_table"
#define SP_SYMBOL_GET_CALL_STATE SP_SYMBOL_PREFIX "get_call_state"
#define SP_SYMBOL_ALLOCATE_CALL_STATE SP_SYMBOL_PREFIX "allocate_call_state"
#define SP_SYMBOL_RESOLVE_CONTEXT SP_SYMBOL_PREFIX "resolve_context"
#define SP_SYMBOL_CONTEXT_MAP SP_SYMBOL_PREFIX "context_map"
#define SP_SYMBOL_CONTEXT_TABLE SP_SYMBOL_PREFIX "context_table"
#define SP_SYMBOL_CONTEXT_TABLE_UNIT SP_SYMBOL_PREFIX "context_table_unit"
#define SP_SYMBOL_CONTEXT_MAP_READY SP_SYMBOL_PREFIX "context_map_ready"
#define SP_SYMBOL_CONTEXT_TREE SP_SYMBOL_PREFIX "context_tree"
#define SP_SYMBOL_HAS_TLS SP_SYMBOL_PREFIX "has_tls"
#define SP_SYMBOL_CALL_STATE_POOL SP_SYMBOL_PREFIX "call_state_pool"
#define SP_SYMBOL_THREAD_COUNT SP_SYMBOL_PREFIX "thread_count"
#define SP_SYMBOL_THREAD_CALL_STATE SP_SYMBOL_PREFIX "thread_call_state"
#define SP_SYMBOL_MAIN_CALL_STATE SP_SYMBOL_PREFIX "main_call_state"
#define SP_SYMBOL_MAIN_THREAD_POINTER SP_SYMBOL_PREFIX "main_thread_pointer"

/* Defined in behavior.c.  */
#define SP_SYMBOL_RELOAD_CLOCK SP_SYMBOL_PREFIX "reload_clock"

#endif
