/* Usage: program sax|dom DOCUMENT [SCHEMA]
   Parse DOCUMENT, and validate it if there is a SCHEMA.  With `sax', print
   its numbers of elements, attributes and characters.  With `dom', print it
   with the children of the root in reverse order.  */

#include "driver.h"

#include <xercesc/dom/DOM.hpp>
#include <xercesc/framework/MemBufFormatTarget.hpp>
#include <xercesc/parsers/SAX2XMLReaderImpl.hpp>
#include <xercesc/parsers/XercesDOMParser.hpp>
#include <xercesc/sax2/Attributes.hpp>
#include <xercesc/sax2/DefaultHandler.hpp>

using namespace xercesc;

struct counting_handler : DefaultHandler
{
  size_t element_count = 0, attribute_count = 0, character_count = 0;

  void
  startElement (const XMLCh *, const XMLCh *, const XMLCh *,
                const Attributes &attributes) override
  {
    element_count++;
    attribute_count += attributes.getLength ();
  }

  void
  characters (const XMLCh *, XMLSize_t length) override
  {
    character_count += length;
  }
};

static void
count_events (const char *document, const char *schema)
{
  SAX2XMLReaderImpl reader;
  counting_handler handler;
  reader.setContentHandler (&handler);
  reader.setFeature (XMLUni::fgSAX2CoreValidation, schema != nullptr);
  reader.setFeature (XMLUni::fgXercesUseCachedGrammarInParse, true);
  if (schema)
    CHECK (reader.loadGrammar (schema, Grammar::SchemaGrammarType, true));
  reader.parse (document);
  CHECK (reader.getErrorCount () == 0);
  printf ("%zu %zu %zu\n", handler.element_count, handler.attribute_count,
          handler.character_count);
}

static void
print_reversed (const char *document, const char *schema)
{
  XercesDOMParser parser;
  parser.setDoNamespaces (true);
  if (schema)
    {
      parser.setDoSchema (true);
      parser.setValidationScheme (XercesDOMParser::Val_Always);
      parser.useCachedGrammarInParse (true);
      CHECK (parser.loadGrammar (schema, Grammar::SchemaGrammarType, true));
    }
  parser.parse (document);
  CHECK (parser.getErrorCount () == 0);

  DOMElement *root = parser.getDocument ()->getDocumentElement ();
  DOMNode *reversed = root->cloneNode (false);
  for (DOMNode *child = root->getLastChild (); child;
       child = child->getPreviousSibling ())
    reversed->appendChild (child->cloneNode (true));

  DOMImplementation *implementation = DOMImplementation::getImplementation ();
  DOMLSSerializer *serializer = implementation->createLSSerializer ();
  DOMLSOutput *output = implementation->createLSOutput ();
  MemBufFormatTarget target;
  output->setByteStream (&target);
  CHECK (serializer->write (reversed, output));
  fwrite (target.getRawBuffer (), 1, target.getLen (), stdout);
  output->release ();
  serializer->release ();
}

int
main (int argc, char **argv)
{
  CHECK (argc == 3 || argc == 4);
  XMLPlatformUtils::Initialize ();
  if (strcmp (argv[1], "sax") == 0)
    count_events (argv[2], argv[3]);
  else
    print_reversed (argv[2], argv[3]);
  XMLPlatformUtils::Terminate ();
}
