# shellcheck shell=bash disable=SC2034,SC2154
# libpcap: compile and optimize packet filters, and interpret them on packets.
needs='bison flex make' cost=13 benchmark_set=test

prepare() {
  ./configure --with-pcap=null --without-libnl --disable-{usb,netmap,bluetooth,dbus,rdma}
  make grammar.c scanner.c
}

build() {
  compile_library pcap -DHAVE_CONFIG_H -DBUILDING_PCAP -Dpcap_EXPORTS -Isrc \
    -fvisibility=hidden src/{pcap,pcap-null,pcap-common,pcap-util,gencode,optimize}.c \
    src/{nametoaddr,etherent,fmtutils,savefile,sf-pcap,sf-pcapng,bpf_filter}.c \
    src/{bpf_image,pcap-usb-linux-common,pcap-netfilter-linux,scanner,grammar}.c \
    src/missing/strlc{at,py}.c
  compile -Isrc here/libpcap.c
}

train() { ./program 1 30 <here/libpcap-train.filters; }
run() { ./program 2 40 <here/libpcap-run.filters; }
