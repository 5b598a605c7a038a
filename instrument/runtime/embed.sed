# Convert the assembly of one part of the runtime into a C string that any unit
# can contain.  All sections go into one COMDAT group, global symbols become
# weak and hidden, and local labels get a prefix so that they cannot collide
# with the unit's own.  local.mk replaces PART in the result.
#
# If objcopy localizes the symbols of a group after a partial link, the final
# link still discards the group as a duplicate, and references to them dangle.
# objcopy never localizes STB_GNU_UNIQUE symbols, which must have object type.
# So data symbols are unique, and each function is called through a unique
# alias, whose name ends in SP_ENTRY_SUFFIX.
1i\
#include "instrument/runtime-assembly.h"\
const char sp_PART_assembly[] =\
".ifndef .Lstaticprof_has_PART\\n"\
".set .Lstaticprof_has_PART, 1\\n"\
".pushsection .text\\n"
$a\
".popsection\\n"\
".endif\\n";
/^[[:space:]]*\.\(file\|ident\)\b/d
/\.note\.GNU-stack/,$d
/^#/d
s/^[[:space:]]*\.section[[:space:]]*\.tbss.*/.tbss/
s/^[[:space:]]*\.section[[:space:]]*\(\.sbss[a-z.]*\).*/\1/
s/^[[:space:]]*\.\(text\|section\)\b.*/.section .text.__staticprof_v6_PART,"axG",@progbits,__staticprof_v6_PART,comdat/
s/^[[:space:]]*\.bss$/.section .bss.__staticprof_v6_PART,"awG",@nobits,__staticprof_v6_PART,comdat/
s/^\.sbss.*/.section &,"awG",@nobits,__staticprof_v6_PART,comdat/
s/^\.tbss$/.section .tbss.__staticprof_v6_PART,"awTG",@nobits,__staticprof_v6_PART,comdat/
s/^[[:space:]]*\.globl[[:space:]]*\(.*\)/.weak \1; .hidden \1/
s/^\([[:space:]]*\.type[[:space:]]*__staticprof_.*\)@object$/\1@gnu_unique_object/
s/^[[:space:]]*\.type[[:space:]]*\(__staticprof_.*\), @function$/&; .weak \1_entry; .hidden \1_entry; .type \1_entry, @gnu_unique_object; \1_entry:/
s/^[[:space:]]*\(call\|jmp\)[[:space:]]*__staticprof_[a-z0-9_]*/&_entry/
s/\.L/.Lstaticprof_PART/g
s/[\\"]/\\&/g
s/.*/"&\\n"/
