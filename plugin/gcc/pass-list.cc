/* Searching and editing GCC's pass lists, by an iterative walk over the `next'
   and `sub' pointers.  */

#include "plugin/gcc/pass-list.h"

#include "pass_manager.h"

/* Call VISIT on each pass.  Unlink the pass if that returns false.  */
template <typename Visitor>
static void
filter_passes (Visitor visit)
{
  gcc::pass_manager *passes = g->get_passes ();
  auto_vec<opt_pass **> worklist;

  for (opt_pass **list :
       { &passes->all_lowering_passes, &passes->all_small_ipa_passes,
         &passes->all_regular_ipa_passes, &passes->all_late_ipa_passes,
         &passes->all_passes })
    worklist.safe_push (list);
  while (!worklist.is_empty ())
    for (opt_pass **link = worklist.pop (); opt_pass *pass = *link;)
      if (visit (pass))
        {
          worklist.safe_push (&pass->sub);
          link = &pass->next;
        }
      else
        *link = pass->next;
}

opt_pass *
find_pass (const char *name)
{
  opt_pass *found = nullptr;

  filter_passes (
      [&] (opt_pass *pass)
        {
          if (pass->name && strcmp (pass->name, name) == 0)
            found = pass;
          return true;
        });
  return found;
}

void
remove_plugin_passes ()
{
  filter_passes (
      [] (opt_pass *pass)
        { return !pass->name || !strstr (pass->name, pass_name_prefix); });
}
