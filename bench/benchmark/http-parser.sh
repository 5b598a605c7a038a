# shellcheck shell=bash disable=SC2034,SC2154
# http-parser: split a stream of HTTP requests.
cost=1

# One request for each line of text, made from its words.
inputs() {
  prose | LC_ALL=C tr -cs 'A-Za-z\n' ' ' | awk -v ORS='\r\n' 'NF >= 4 && n++ < 3000 {
    print (NF % 4 ? "GET" : "POST") " /" $1 "/" $2 ".html?" $3 "=" $4 " HTTP/1.1"
    print "Host: " tolower($2) ".example"
    print "User-Agent: " $1 "/5.0 (" $3 "; " $4 ")"
    print "Accept: text/html,application/xhtml+xml;q=0.9,*/*;q=0.8"
    if (NF % 3) print "Cookie: " $0
    print "Connection: keep-alive"
    if (NF % 4 == 0) print "Content-Length: " length($0)
    print ""
    if (NF % 4 == 0) printf "%s", $0
  }' >requests
}

build() {
  compile_library http_parser src/http_parser.c
  compile -Isrc here/http-parser.c
}

train() { ./program in/requests 30; }
run() { ./program in/requests 300; }
