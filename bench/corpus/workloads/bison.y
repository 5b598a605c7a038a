/* A small imperative language, with a dangling else. */
%locations
%token NAME NUMBER STRING IF ELSE WHILE FOR IN RETURN BREAK LET FUNCTION RECORD MATCH ARROW
%right '=' ADD_TO
%right '?' ':'
%left OR
%left AND
%nonassoc EQUAL UNEQUAL '<' '>'
%left '+' '-'
%left '*' '/' '%'
%precedence '!'
%precedence '(' '[' '.'
%%
program: %empty | program definition;
definition: FUNCTION NAME '(' fields ')' result block | RECORD NAME '{' fields '}' | variable;
result: %empty | ARROW type;
fields: %empty | some_fields;
some_fields: NAME ':' type | some_fields ',' NAME ':' type;
type: NAME | '*' type | '[' type ';' value ']' | FUNCTION '(' fields ')' ARROW type;
variable: LET NAME '=' value ';' | LET NAME ':' type ';';
block: '{' statements '}';
statements: %empty | statements statement;
statement: block | variable | value ';' | error ';' | BREAK ';' | RETURN value ';'
  | IF '(' value ')' statement | IF '(' value ')' statement ELSE statement
  | WHILE '(' value ')' statement | FOR '(' NAME IN value ')' statement
  | MATCH value '{' cases '}';
cases: %empty | cases values ARROW block;
values: value | values ',' value;
value: NAME | NUMBER | STRING | '(' value ')' { $$ = $2; } | '[' values ']'
  | value '(' ')' | value '(' values ')' | value '[' value ']' | value '.' NAME
  | '!' value | '-' value %prec '!' | '*' value %prec '!'
  | value '*' value | value '/' value | value '%' value | value '+' value | value '-' value
  | value EQUAL value | value UNEQUAL value | value '<' value | value '>' value
  | value AND value | value OR value | value '?' value ':' value
  | value '=' value | value ADD_TO value;
