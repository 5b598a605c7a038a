REM A sieve, queens, strings and floating point.
DIM flag%(200000), column%(9), word$(500)
FOR i% = 2 TO 200000
  IF flag%(i%) = 0 THEN
    primes% += 1
    j% = 2 * i%
    WHILE j% <= 200000 : flag%(j%) = 1 : j% += i% : ENDWHILE
  ENDIF
NEXT
PRINT primes%, FNqueens(1)
FOR i% = 1 TO 60000
  s$ = STR$(i% * 7919 MOD 10007) + CHR$(65 + i% MOD 26)
  CASE i% MOD 4 OF
    WHEN 0 : word$(i% MOD 500) = LEFT$(s$, 3) + MID$(s$, 2)
    WHEN 1, 2 : IF s$ < word$(i% MOD 500) THEN x += INSTR(s$, "7")
    OTHERWISE : x += SQR(i%) * SIN(i% / 10) + VAL(s$)
  ENDCASE
NEXT
PRINT x
END

DEF FNqueens(row%)
LOCAL c%, r%, safe%, count%
IF row% > 8 THEN = 1
FOR c% = 1 TO 8
  safe% = TRUE : r% = 1
  WHILE safe% AND r% < row%
    IF column%(r%) = c% OR ABS(column%(r%) - c%) = row% - r% THEN safe% = FALSE
    r% += 1
  ENDWHILE
  IF safe% THEN column%(row%) = c% : count% += FNqueens(row% + 1)
NEXT
= count%
