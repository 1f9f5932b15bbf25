Rules and statements.

### ranges
seq 8 | awk '/2/, /4/ { printf "%s ", $0 } $1 == 6, $1 == 6 { printf "[%s] ", $0 } NR == 7, 0 { printf "<%s> ", $0 } END { print "" }'
#>$'2 3 4 [6] <7> <8> \n'

### loops
awk 'BEGIN { for (i = 0; ; i++) { if (i == 1) continue; if (i > 2) break; printf i } do printf "d"; while (0); while (n++ < 2) ; print n }'
#> 02d3

### newlines may follow some tokens
awk 'BEGIN { if (1 &&
  0)
    print "a"
  # between
  else if (0) { print "b" }
  else
    print "c",
      "d" \
      "e"
}'
#> c de

### switch falls through, and matches regexes
printf '1\na\nxyz\n-2\nq\n' | awk '{ switch ($1) { case 1: printf "one "; case "a": print "letter"; break; default: print "other"; break; case /^x/: print "x"; break; case -2: next } }'
#> one letter
#> letter
#> x
#> other

### next and exit work from inside a function
seq 5 | awk 'function skip() { next } function stop() { exit 3 } NR == 2 { skip() } NR == 4 { stop() } 1; END { print "end"; exit }'
#> 1
#> 3
#> end
#? 3

### BEGINFILE may skip a file that cannot be read
seq 3 > a; seq 2 > b
awk 'BEGINFILE { if (ERRNO) { print FILENAME ": " ERRNO; nextfile } } FNR == 2 { nextfile } { print FILENAME, NR, ARGIND } ENDFILE { print "done", FNR }' a nope b
#> a 1 1
#> done 2
#> nope: No such file or directory
#> b 3 3
#> done 2

### a slash may divide or start a regex
echo 'a/b=' | awk '/[/]/ && /\/b/ && /=/ { x = 8; x /= 2; print x / 2 / 1, /z/ }'
#> 2 0

### faults in the program are found before it runs
awk 'BEGIN { print "no" } { print $1 +* 2 }'
awk '{ print "a }'
awk '{ print $1'
awk '/(/'
awk 'BEGIN { next }'
awk 'BEGIN { print substr("a") }'
awk 'function f(a, a) {}'
#! awk: cmd. line:1: BEGIN { print "no" } { print $1 +* 2 }
#! awk: cmd. line:1:                                  ^ syntax error
#! awk: cmd. line:1: { print "a }
#! awk: cmd. line:1:         ^ unterminated string
#! awk: cmd. line:1: { print $1
#! awk: cmd. line:1:           ^ unexpected newline or end of string
#! awk: cmd. line:1: error: Unmatched ( or \(: /(/
#! awk: cmd. line:1: error: `next' used in BEGIN action
#! awk: cmd. line:1: BEGIN { print substr("a") }
#! awk: cmd. line:1:                         ^ 1 is invalid as number of arguments for substr
#! awk: cmd. line:1: error: function `f': parameter #2, `a', duplicates parameter #1
#? 1

### a fatal error names the record, and skips END
printf '1\n0\n' > n; awk '{ print 1 / $1 }
END { print "end" }' n
#> 1
#! awk: cmd. line:1: (FILENAME=n FNR=2) fatal: division by zero attempted
#? 2

### an escape that awk lacks is warned of
echo d1 | awk '/\d/ { print $0 ~ "\\d\\d" }'
#> 0
#! awk: cmd. line:1: warning: regexp escape sequence `\d' is not a known regexp operator
