/* Word counts, parsing, recursion and long arithmetic. */
parse arg file
count. = 0
distinct = 0
do while lines(file) > 0
  line = translate(linein(file), ' ', ',.;:!?')
  do while line <> ''
    parse upper var line word line
    if count.word = 0 then distinct = distinct + 1
    count.word = count.word + 1
    if pos('ING', word) > 1 then last = reverse(left(word, 8, '-')) || length(word)
  end
end
say distinct count.the last fib(18)
numeric digits 300
term = 1
e = 1
do k = 1 to 200
  term = term / k
  e = e + term
end
say e
exit

fib: procedure
  if arg(1) < 2 then return arg(1)
  return fib(arg(1) - 1) + fib(arg(1) - 2)
