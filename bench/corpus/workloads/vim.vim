" An editing session.  Keys arrive as if typed, and the screen follows them.
set nomore shortmess+=aAoOtT cmdheight=5 hidden number ruler showcmd laststatus=2
set hlsearch incsearch ignorecase smartcase wildmenu backspace=2 undofile cursorline
set statusline=%<%f\ %m%r%y%=%l,%c%V\ %P
filetype plugin indent on
syntax on
colorscheme desert
runtime plugin/matchparen.vim

function Type(commands)
  for keys in a:commands
    silent! call feedkeys(eval('"' .. escape(keys, '"') .. '"'), 'tx')
    redraw
  endfor
endfunction

def Frequencies(): list<string>
  var counts: dict<number> = {}
  for line in getline(1, 5000)
    for word in line->tolower()->split('\W\+')
      counts[word] = get(counts, word, 0) + 1
    endfor
  endfor
  return items(counts)->filter((_, pair) => pair[1] > 3)
    ->sort((a, b) => b[1] - a[1])
    ->mapnew((_, pair) => printf('%-16s %d', pair[0], pair[1]))
enddef

function Program()
  edit code.c
  for round in range(15)
    call Type(['\<C-F>', '\<C-D>', ']]', '3j', 'w', '*', 'N', '/if (\r', 'f(', '%', 'yi(', 'ma',
          \ 'oif (count > 0) {\rtotal += cou\<C-N>;\r}\e', 'k', '>>', '.', 'u', '\<C-R>',
          \ 'ciwsum\e', 'Vjjy', 'p', '=i{', 'J', 'dd', '\<C-V>3jI// \e', 'gvx', '`a',
          \ '\<C-E>', '\<C-Y>', 'zz', '~', 'rx', '\<C-A>', 'A /* x */\<C-W>\<BS>\e', '\<C-O>'])
  endfor
  call Type(['gg=1500G', ':%s/\\<\\(\\u\\l\\+\\)_\\(\\w\\+\\)/\\l\\1\\2/g\r', ':retab 4\r',
        \ ':g/^#\\s*include/m0\r', ':set foldm\t=indent\r', '900Gzo', 'zj', 'zc', 'zr', 'zR',
        \ ':setlocal foldmethod=manual\r', 'zfap', 'zd', ':write changed.c\r', ':earlier 30\r'])
  silent vimgrep /\<malloc\>\|Error(/j code.c changed.c
  call Type([':copen\r', 'j\r', ':cnext\r', ':clast\r', '\<C-W>=', ':cclose\r', ':tabedit code.c\r',
        \ ':vertical diffsplit changed.c\r', ']c', ']c', 'do', '\<C-F>', ']c', 'dp', '\<C-W>w',
        \ '\<C-F>', ':diffoff!\r', 'gt', ':tabonly\r'])
endfunction

function Prose()
  edit text.txt
  let words = Frequencies()
  setlocal textwidth=60 linebreak list formatoptions+=n
  call Type(['gq3000G', 'gg', 'qq}jgUw2)dawA.\eq', '100@q', ':1,300center\r', ':%s/\\s\\+$//\r'])
  for round in range(15)
    call Type(['\<C-F>', 'visd', 'P', '?\\v<(queen|king)>\r', '5e', 'ge', 'gj', 'Rsome\e', 'H',
          \ 'i' .. repeat('and so it went on ', 6) .. '\<C-X>\<C-L>\e', 'L', 'dt,', '20}'])
  endfor
  write
  new
  call setline(1, words)
  %s/\d\+/\=submatch(0) * 2/
  sort
  write words
  edit records.csv
  sort n
  5000,$delete
  vglobal/"/normal! 0df,
  update
  edit page.html
  call Type(['/<table\r', 'vaty', 'dit', '\<C-F>', '\<C-F>', 'G', ':help usr_03\r',
        \ '/|0\r', 'l\<C-]>', '\<C-T>', '\<C-F>', ':close\r', ':edit runt\t\t\r'])
  let items = json_decode(join(readfile($INPUTS .. '/records.json')))
  call writefile(map(items, {_, item -> item.name .. string(item.place)}), 'names')
  mksession! session
endfunction

try
  call Program()
  call Prose()
  call writefile(['yes'], 'finished')
catch
  call writefile([v:throwpoint, v:exception], '/dev/stderr')
finally
  qall!
endtry
