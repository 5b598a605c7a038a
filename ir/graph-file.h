/* Graph files.  With saved graphs, features and models can be changed without
   recompiling the training programs.  */

#ifndef SP_IR_GRAPH_FILE_H
#define SP_IR_GRAPH_FILE_H

#include "ir/graph.h"
#include "support/error.h"

#include <stdio.h>

/* A graph file is a header followed by one line for each graph.  */
void sp_write_graph_header (FILE *stream);
void sp_write_graph (FILE *stream, const struct sp_graph *graph);

typedef void sp_graph_visitor (const struct sp_graph *graph, void *context);

/* Call VISIT on each graph in the file or directory PATH.  */
bool sp_read_graphs (const char *path, sp_graph_visitor *visit, void *context,
                     struct sp_error *error);

#endif
