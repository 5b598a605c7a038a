# A build that embeds its flags in the program and in an installed file.

demo: main.c digits.c
	gcc $(CFLAGS) $(LDFLAGS) -DFLAGS='"$(CFLAGS)"' $^ -o $@
	./demo | grep -x 999
	echo 'Cflags: -I/usr/include/demo $(CFLAGS) -DLAST' >demo.pc

install: demo
	install -D demo '$(DESTDIR)/usr/bin/demo'
	install -Dm 444 demo.pc '$(DESTDIR)/usr/lib/pkgconfig/demo.pc'

check: demo
	./demo | grep -x 999
