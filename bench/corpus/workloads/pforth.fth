\ Recursion, a sieve, Collatz chains and a bubble sort.
: fib dup 1 > if dup 1- recurse swap 2 - recurse + then ;
create flags 8000 allot
: strike dup 2* begin dup 8000 < while 0 over flags + c! over + repeat 2drop ;
: sieve flags 8000 1 fill 0 8000 2 do flags i + c@ if 1+ i strike then loop ;
: chain 0 swap begin dup 1 > while dup 1 and if 3 * 1+ else 2/ then swap 1+ swap repeat drop ;
create table 400 cells allot
: item cells table + ;
: shuffle 400 0 do i 7919 * 1009 mod i item ! loop ;
: order dup @ over cell+ @ 2dup > if rot dup >r ! r> cell+ ! else 2drop drop then ;
: bubble 399 0 do 399 i - 0 do i item order loop loop ;
: main 26 fib . 20 0 do sieve . loop 5000 1 do i chain . loop shuffle bubble cr ;
main
