/* Usage: generate SEED <GRAMMAR
   Print a random sentence of a weighted context-free grammar, such as
   programs.grammar.

   A line `NAME:' starts a rule; the first rule is the start symbol, and a rule
   hides later ones of the same name.  Each alternative is a line with two
   spaces, a weight and a text.  Lines that are indented further continue the
   text.  Lines that start with # are comments.  In a text:

     $name  expands to a random alternative of that rule;
     $Name  expands to the same alternative throughout a section;
     $9     expands to a random number below 9;
     $!     starts a section;
     $#     expands to the section's index, from 0;
     $+     expands to the number of earlier uses of $+ in the section.

   Each section multiplies the weights by new random factors, so that a few
   features often occur together (swarm testing: Groce et al., 2012).  */

#include <ctype.h>
#include <err.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum
{
  MAX_RULES = 256,
  MAX_ALTERNATIVES = 48,
  MAX_DEPTH = 64
};

struct alternative
{
  char *text;
  int weight, section_weight;
};

struct rule
{
  char *name;
  struct alternative alternatives[MAX_ALTERNATIVES];
  int n_alternatives;

  /* For a capitalized rule, its expansion in this section, once chosen.  */
  const char *fixed_text;
};

static struct rule rules[MAX_RULES];
static int n_rules, section_index = -1, use_count;
static unsigned short random_state[3];

/* Return a random number below LIMIT.  POSIX specifies the sequence, so a seed
   gives the same program on every host.  */
static int
random_below (int limit)
{
  return (int)(erand48 (random_state) * limit);
}

static void
append_string (char **text, const char *suffix)
{
  char *prefix = *text;

  if (asprintf (text, "%s%s", prefix ? prefix : "", suffix) < 0)
    err (1, "cannot read the grammar");
  free (prefix);
}

static void
parse_line (char *line)
{
  struct rule *rule = n_rules ? &rules[n_rules - 1] : NULL;
  size_t indent = strspn (line, " ");

  if (line[0] == '#' || line[indent] == '\0')
    return;
  if (indent == 0 && n_rules < MAX_RULES)
    append_string (&rules[n_rules++].name, strtok (line, ":"));
  else if (indent == 2 && rule && rule->n_alternatives < MAX_ALTERNATIVES
           && isdigit (line[indent]))
    {
      struct alternative *alternative
          = &rule->alternatives[rule->n_alternatives++];

      alternative->weight = alternative->section_weight
          = (int)strtol (line, &line, 10);
      append_string (&alternative->text, line + strspn (line, " "));
    }
  else if (indent > 2 && rule && rule->n_alternatives > 0)
    {
      line[1] = '\n';
      append_string (&rule->alternatives[rule->n_alternatives - 1].text,
                     line + 1);
    }
  else
    errx (1, "invalid line, or too many rules or alternatives: '%s'", line);
}

static void
read_grammar (void)
{
  char *line = NULL;
  size_t size = 0;

  while (getline (&line, &size, stdin) > 0)
    {
      line[strcspn (line, "\n")] = '\0';
      parse_line (line);
    }
  free (line);
  if (n_rules == 0)
    errx (1, "the grammar is empty");
}

static void
start_section (void)
{
  static const int multipliers[] = { 1, 1, 16, 64 };

  section_index++;
  use_count = 0;
  for (struct rule *rule = rules; rule < rules + n_rules; rule++)
    {
      rule->fixed_text = NULL;
      for (int i = 0; i < rule->n_alternatives; i++)
        rule->alternatives[i].section_weight
            = rule->alternatives[i].weight * multipliers[random_below (4)];
    }
}

static const char *
choose_alternative (struct rule *rule)
{
  int total = 0;

  if (rule->fixed_text)
    return rule->fixed_text;
  for (int i = 0; i < rule->n_alternatives; i++)
    total += rule->alternatives[i].section_weight;
  if (total == 0)
    errx (1, "rule '%s' has no alternative", rule->name);

  const struct alternative *chosen = rule->alternatives;
  for (int remaining = random_below (total);
       remaining >= chosen->section_weight; chosen++)
    remaining -= chosen->section_weight;
  if (isupper (rule->name[0]))
    rule->fixed_text = chosen->text;
  return chosen->text;
}

/* Return the rule whose name starts *TEXT, and advance past that name.  */
static struct rule *
parse_rule_name (const char **text)
{
  const char *name = *text;
  int length = 0;

  while (isalpha (name[length]) || name[length] == '_')
    length++;
  *text += length;
  for (struct rule *rule = rules; rule < rules + n_rules; rule++)
    if (strncmp (rule->name, name, length) == 0 && !rule->name[length])
      return rule;
  errx (1, "the grammar has no rule '%.*s'", length, name);
}

/* Consume one token of *TEXT.  If it names a rule, return an expansion of
   that; otherwise print the token's value, if any, and return NULL.  */
static const char *
expand_token (const char **text)
{
  char *end, first = *(*text)++, second = **text;

  if (first != '$')
    putchar (first);
  else if (isdigit (second))
    {
      printf ("%d", random_below ((int)strtol (*text, &end, 10)));
      *text = end;
    }
  else if (second == '!' || second == '#' || second == '+')
    {
      if (second == '!')
        start_section ();
      else
        printf ("%d", second == '#' ? section_index : use_count++);
      ++*text;
    }
  else
    return choose_alternative (parse_rule_name (text));
  return NULL;
}

static void
print_sentence (void)
{
  const char *stack[MAX_DEPTH] = { choose_alternative (&rules[0]) };

  for (int depth = 0; depth >= 0;)
    {
      if (!*stack[depth])
        {
          depth--;
          continue;
        }

      const char *expansion = expand_token (&stack[depth]);
      if (expansion && depth + 1 == MAX_DEPTH)
        errx (1, "the grammar nests too deeply");
      if (expansion)
        stack[++depth] = expansion;
    }
  putchar ('\n');
}

int
main (int argc, char **argv)
{
  if (argc != 2)
    errx (2, "usage: generate SEED <GRAMMAR");

  /* Hash the seed, so that consecutive seeds give unrelated sequences.  */
  uint64_t seed = strtoull (argv[1], NULL, 10) * 0x9e3779b97f4a7c15;
  for (int i = 0; i < 3; i++)
    random_state[i] = seed >> (16 * (i + 1));
  read_grammar ();
  print_sentence ();
  return fflush (stdout) != 0;
}
