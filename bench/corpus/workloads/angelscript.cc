// Compile the named script, pass its bytecode through a file image as a
// shipped game would, and call its main function with the input.

#include <angelscript.h>
#include <scriptarray/scriptarray.h>
#include <scriptdictionary/scriptdictionary.h>
#include <scriptstdstring/scriptstdstring.h>

#include <fstream>
#include <iostream>
#include <sstream>

struct image : asIBinaryStream
{
  std::stringstream bytes;

  int
  Write (const void *data, asUINT size) override
  {
    return bytes.write (static_cast<const char *> (data), size) ? 0 : -1;
  }

  int
  Read (void *data, asUINT size) override
  {
    return bytes.read (static_cast<char *> (data), size) ? 0 : -1;
  }
};

static void
complain (const asSMessageInfo *message, void *)
{
  std::cerr << message->row << ": " << message->message << '\n';
}

static void
print (const std::string &line)
{
  std::cout << line << '\n';
}

static std::string
contents (const std::istream &stream)
{
  std::ostringstream all;
  all << stream.rdbuf ();
  return all.str ();
}

int
main (int, char **argv)
{
  asIScriptEngine *engine = asCreateScriptEngine ();
  engine->SetMessageCallback (asFUNCTION (complain), nullptr, asCALL_CDECL);
  RegisterScriptArray (engine, true);
  RegisterStdString (engine);
  RegisterStdStringUtils (engine);
  RegisterScriptDictionary (engine);
  engine->RegisterGlobalFunction ("void print(const string &in)",
                                  asFUNCTION (print), asCALL_CDECL);
  std::string script = contents (std::ifstream (argv[1]));
  std::string input = contents (std::cin);
  asIScriptModule *module = engine->GetModule ("main", asGM_ALWAYS_CREATE);
  module->AddScriptSection (argv[1], script.c_str ());
  image saved;
  if (module->Build () < 0 || module->SaveByteCode (&saved) < 0)
    return 1;
  module = engine->GetModule ("main", asGM_ALWAYS_CREATE);
  if (module->LoadByteCode (&saved) < 0)
    return 1;
  asIScriptContext *context = engine->CreateContext ();
  context->Prepare (module->GetFunctionByName ("main"));
  context->SetArgObject (0, &input);
  int outcome = context->Execute ();
  context->Release ();
  engine->ShutDownAndRelease ();
  return outcome != asEXECUTION_FINISHED;
}
