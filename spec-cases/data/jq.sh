jq's language is jq's own. These cases are about what surrounds it: arguments, streams, files, modules and dates.

### raw output keeps its blanks, and joined output has no newline
echo '" a " "b\n"' | jq -r .; echo '1 "x"' | jq -j .
#>$' a \n'
#> b
#>
#>$'1x'

### arguments arrive as given
jq -nc --arg a 'é 日本😀' --argjson b '{"k":[1]}' '[$a, $b, $ARGS.positional]' --args x -- -y ''
jq -nc '$ARGS.positional' --jsonargs 1 null '"s"'
#> ["é 日本😀",{"k":[1]},["x","-y",""]]
#> [1,null,"s"]

### the statuses
jq -n -e false; echo $?
jq -n -e empty; echo $?
jq -n 'error("x")'; echo $?
jq -n '.['; echo $?
jq --nope; echo $?
jq -n '"bye\n" | halt_error(7)'; echo $?
jq -n '1, halt, 2'; echo $?
echo '{' | jq .; echo $?
#> false
#> 1
#> 4
#> 5
#> 3
#> 2
#> 7
#> 1
#> 0
#> 5
#! jq: error (at <unknown>): x
#! jq: error: syntax error, unexpected end of file at <top-level>, line 1, column 2:
#!     .[
#!      ^
#! jq: 1 compile error
#! jq: Unknown option --nope
#! Use jq --help for help with command-line options,
#! or see the jq manpage, or online docs at https://jqlang.org
#! bye
#! jq: parse error: Unfinished JSON term at EOF at line 2, column 0

### a missing file is reported, and the rest is still read
echo 1 > a; mkdir d; echo 2 > s; chmod 0 s
jq . nope a; echo $?
jq . d; echo $?
jq . s; echo $?
jq -n --slurpfile x d '$x'; echo $?
jq -n --rawfile x nope '$x'; echo $?
#> 1
#> 2
#> 2
#> 2
#> 2
#> 2
#! jq: error: Could not open file nope: No such file or directory
#! jq: error: Is a directory
#! jq: error: Could not open file s: Permission denied
#! jq: Bad JSON in --slurpfile x d: Could not open d: It's a directory
#! jq: Bad JSON in --rawfile x nope: Could not open nope: No such file or directory

### files by name
echo '1 2' > a; printf 'x\ny' > b; echo '[$s, $r, input_filename, .] # comment' > f.jq
jq -c --slurpfile s a --rawfile r b -f f.jq a - <<< 3
#> [[1,2],"x\ny","a",1]
#> [[1,2],"x\ny","a",2]
#> [[1,2],"x\ny","<stdin>",3]

### a filter and inputs from descriptors
echo '[3,1]' | jq -c -f <(echo 'map(. + 1) | sort') /dev/stdin
jq -s add <(echo 1) <(echo 2)
#> [2,4]
#> 3

### modules, data and ~/.jq come from the sandbox
mkdir lib; echo 'def twice: map(. * 2);' > lib/m.jq; echo '{"k":1}' > lib/d.json; ln -s lib link
jq -nc -L link 'import "m" as m; import "d" as $d; [1] | m::twice, $d'
echo 'def mine: with_entries(.value += 1);' > ~/.jq
jq -nc '{a: 1} | mine'
jq -n 'include "nope"; 1'
#> [2]
#> [{"k":1}]
#> {"a":2}
#! jq: error: module not found: nope
#!
#! jq: 1 compile error
#? 3

### only exported variables are seen
hidden=1; shown=é jq -nc '[$ENV.hidden, env.shown]'
#> [null,"é"]

### every builtin is there
jq -n 'builtins | length'
jq -nc '{a: [1]} | (.a[0] |= -.), (.b //= 2), [..], @json "v\(.)", (label $out | 1, break $out), (.a as [$x] ?// $x | $x)'
#> 226
#> {"a":[-1]}
#> {"a":[1],"b":2}
#> [{"a":[1]},[1],1]
#> "v{\"a\":[1]}"
#> 1
#> 1

### gamma is glibc's
jq -n '3 | gamma * 1000 | round'
#> 693

### one run can compile several filters
printf 'map(.)\n[1]\n[1]\n\nadd\n[1,2]\n3\n\n' | jq --run-tests 2> /dev/null | grep -i passed
#> 2 of 2 tests passed (0 malformed, 0 skipped)

### an error comes before the results that are still buffered
echo '1 "a" 2' | jq '. + 1' 2>&1
echo '1 "a" 2' | jq --unbuffered '. + 1' 2>&1
jq -nc '1, (2 | debug), ("e" | stderr)' 2>&1
#> jq: error (at <stdin>:1): string ("a") and number (1) cannot be added
#> 2
#> 3
#> 2
#> jq: error (at <stdin>:1): string ("a") and number (1) cannot be added
#> 3
#> ["DEBUG:",2]
#> e1
#> 2
#> "e"

### it streams, and ends when its reader does
yes '{"a":1}' | jq -c .a | head -2; echo "${PIPESTATUS[1]}"
yes 7 | jq -n 'first(inputs)'
#> 1
#> 1
#> 141
#> 7

### several run side by side
seq 20000 | jq -c '{n: .}' | jq -c 'select(.n % 2 == 0)' | jq -s 'map(.n) | add'
#> 100010000

### output that cannot be written
jq -n 1 > /dev/full; echo $?
jq -n 1 >&-; echo $?
#> 2
#> 2
#! jq: error: writing output failed: No space left on device
#! jq: error: writing output failed: Bad file descriptor

### files as people save them
printf '\xef\xbb\xbf{"é":\r\n1}\r\n' | jq -c .
printf 'a\r\n\xff\0b' | jq -R .
printf '"a" "b"' | jq --raw-output0 . | od -An -c
#> {"é":1}
#> "a\r"
#>$'"\xef\xbf\xbd\\u0000b"\n'
#>    a  \0   b  \0

### the forms of output
jq -n --tab '{a: [1]}'; jq -nS --indent 1 '{b: 1, a: "é"}' -a; jq -nCc '{a: null}'
echo '[1,[2]]' | jq -c --stream .; jq -nc --seq 1
#> {
#> 	"a": [
#> 		1
#> 	]
#> }
#> {
#>  "a": "\u00e9",
#>  "b": 1
#> }
#>$'\e[1;39m{\e[0m\e[1;34m"a"\e[0m\e[1;39m:\e[0m\e[0;90mnull\e[0m\e[1;39m}\e[0m\n'
#> [[0],1]
#> [[1,0],2]
#> [[1,0]]
#> [[1]]
#>$'\x1e1\n'

### numbers keep their digits
echo '100000000000000000001 1.10 1e1000' | jq -c '[., . + 0]'
#> [100000000000000000001,1e+20]
#> [1.10,1.1]
#> [1E+1000,1.7976931348623157e+308]

### sorting is stable, and treats nan as glibc's does
jq -nc '[range(9) | {k: (. % 3), i: .}] | sort_by(.k) | map(.i)'
jq -nc '[3, nan, 1, null, nan, 2] | sort, unique'
jq -nc '[[nan, 1], [nan, 2], [nan, 3], [nan, 4], [nan, 5]] | sort | map(.[1])'
#> [0,3,6,1,4,7,2,5,8]
#> [null,null,null,1,2,3]
#> [null,null,null,1,2,3]
#> [1,2,3,4,5]

### dates are universal unless they say local
export TZ=America/New_York
jq -nc '1720000000.5 | todate, gmtime, localtime, (gmtime | mktime), strftime("%Z %z %s"), strflocaltime("%c %Z %z %s")'
jq -nr '0 | strftime("%-d|%e|%k|%l|%P|%^a|%G-%V|%j|%%s")'
#> "2024-07-03T09:46:40Z"
#> [2024,6,3,9,46,40.5,3,184]
#> [2024,6,3,5,46,40.5,3,184]
#> 1720000000
#> "GMT +0000 1720018000"
#> "Wed Jul  3 05:46:40 2024 EDT -0400 1720000000"
#> 1| 1| 0|12|am|THU|1970-01|001|%s

### strptime fills in what the text implies
p() { jq -nc --arg t "$1" --arg f "$2" '$t | try strptime($f) catch .'; }
p '2024-02-29T23:59:60Z' '%FT%TZ'
p 'tuesday,  5 MAR 24 12:07:01 am +05:30' '%A, %d %b %y %r %z'
p '10:30' '%H:%M'
p '2020' '%Y'
p '2020 45' '%Y %j'
p '2021 10 3' '%Y %U %w'
p '2021 10 7' '%Y %W %u'
p '31' '%m%d'
p '19 05 1 2 EST' '%C %y %-m %Od %Z'
p '86400' '%s'
p '2020-13-01' '%F'
p '2020-01-01 rest' '%F'
p '2020-01-01x' '%F'
#> [2024,1,29,23,59,60,4,59]
#> [2024,2,5,0,7,1,2,64]
#> [1900,0,0,10,30,0,8,367]
#> [2020,0,0,0,0,0,2,-1]
#> [2020,1,14,0,0,0,5,44]
#> [2021,2,10,0,0,0,3,68]
#> [2021,2,14,0,0,0,0,72]
#> [1900,2,1,0,0,0,4,59]
#> [1905,0,2,0,0,0,1,1]
#> [1970,0,2,0,0,0,5,1]
#> "date \"2020-13-01\" does not match format \"%F\""
#> [2020,0,1,0,0,0,3,0," rest"]
#> "date \"2020-01-01x\" does not match format \"%F\""

### a value a thousand levels deep
jq -nc 'reduce range(1000) as $i (0; [.]) | (tojson | length), . == (tojson | fromjson), ([.., 1] | length), flatten'
#> 2001
#> true
#> 1002
#> [0]

### a value too deep for the stack is an error, and the next jq is whole
jq -nc 'reduce range(9999) as $i (0; [.])' > /dev/null; echo $?; jq -n 1
#~ The real jq has a larger stack, and prints this.
#> 5
#> 1
#! jq: error: a value or the filter is nested too deeply for this sandbox
