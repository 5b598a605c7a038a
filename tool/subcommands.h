/* The entry points of the subcommands.  ARGV[0] is "staticprof SUBCOMMAND",
   and the result is the exit status.  man/local.mk derives the list of manual
   pages from these declarations.  */

#ifndef SP_TOOL_SUBCOMMANDS_H
#define SP_TOOL_SUBCOMMANDS_H

int sp_pgo_main (int argc, char **argv);
int sp_record_main (int argc, char **argv);
int sp_sample_main (int argc, char **argv);
int sp_merge_main (int argc, char **argv);
int sp_show_main (int argc, char **argv);
int sp_compare_main (int argc, char **argv);
int sp_flags_main (int argc, char **argv);
int sp_launch_main (int argc, char **argv);
int sp_audit_main (int argc, char **argv);
int sp_bench_main (int argc, char **argv);
int sp_tune_main (int argc, char **argv);
int sp_features_main (int argc, char **argv);

#endif
