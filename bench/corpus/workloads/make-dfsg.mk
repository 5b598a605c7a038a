# One library for each initial of the C files here, and a program of them all.
sources := $(sort $(wildcard *.c))
initials := $(shell echo a b c d e f g h i l m n o p r s t u v w)
libraries = $(addprefix lib,$(addsuffix .a,$(initials)))
CFLAGS ?= -O2
ifneq ($(findstring debug,$(MAKECMDGOALS)),)
CFLAGS += -g
endif
vpath %.h include

program: $(libraries)
	$(LINK.c) -o $@ $(patsubst lib%.a,-l%,$^)

define library
$1_objects := $$(patsubst %.c,%.o,$$(filter $1%,$$(sources)))
lib$1.a: CPPFLAGS += -DPART=$1
lib$1.a: $$($1_objects)
	@echo $$(words $$?) members of $$(basename $$(@F))
	$$(AR) rcs $$@ $$?
$$($1_objects): $$(wordlist 1,8,$$($1_objects:.o=.c))
endef
$(foreach initial,$(initials),$(eval $(call library,$(initial))))

%s.o: %s.c
	$(strip $(COMPILE.c) $(if $(filter-out a% e%,$*),-DSTEM=$(subst e,E,$*))) -o $@ $<

-include $(sources:.c=.d)

.PHONY: clean
clean:
	-$(RM) program $(libraries) $(notdir $(sources:%.c=%.o))
