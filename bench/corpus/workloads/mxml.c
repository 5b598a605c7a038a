/* Load, search, index and save the XML on the standard input.  */

#include <mxml.h>

int
main (void)
{
  mxml_node_t *tree = mxmlLoadFile (NULL, stdin, MXML_TEXT_CALLBACK),
              *node = tree;
  if (!tree)
    return 1;
  mxml_index_t *tags = mxmlIndexNew (tree, "tag", "value");
  while ((node
          = mxmlFindElement (node, tree, "item", "kind", NULL, MXML_DESCEND)))
    {
      mxmlIndexReset (tags);
      if (mxmlIndexFind (tags, "tag", mxmlElementGetAttr (node, "kind")))
        mxmlElementSetAttr (node, "tagged", "yes");
    }
  mxmlSaveFile (tree, stdout, MXML_NO_CALLBACK);
  mxmlIndexDelete (tags);
  mxmlDelete (tree);
  return 0;
}
