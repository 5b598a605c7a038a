# Classify the words of a file, with lists, modifiers and expressions.
set noglob
set words = (`head -c 9000 $1 | tr -cs a-zA-Z ' '`)
set names = () lengths = (0 0 0 0 0 0 0 0)
alias note 'echo \!:1 \!:2*'
foreach word ($words)
  @ size = $%word
  if ($size > 8) @ size = 8
  @ lengths[$size]++
  switch ($word)
  case [A-Z]*:
    if (" $names " !~ *" $word "*) set names = ($names $word)
    breaksw
  case *ing:
    note $word:s/ing/ed/ $#names
    breaksw
  default:
    set file = /usr/share/$word.txt
    if ($size % 2 == 0 && $word != the) then
      echo $file:t:r:u $file:h
    endif
  endsw
end
echo $lengths $names
