### a here-document expands but keeps its quotes
v=1; cat <<END
$v '$v' "$(echo 2)" $((1 + 2)) `echo 4` * ~ {a,b}
END
#> 1 '1' "2" 3 4 * ~ {a,b}

### a backslash escapes only four characters in it
cat <<END
\$v \` \\ \" \n a\
b
END
#> $v ` \ \" \n ab

### any quoting of the delimiter turns expansion off
cat <<'A'; cat <<"B"; cat <<\C; cat <<D'd'
$v \
A
$(v)
B
\$v
C
`v`
Dd
#> $v \
#> $(v)
#> \$v
#> `v`

### <<- strips leading tabs but not spaces
cat <<-END
		a	b
	  c
	END
#> a	b
#>   c

### the delimiter must be alone on its line
cat <<END
 END
ENDS
END
#>  END
#> ENDS

### the body starts after the whole line
cat <<END | tr a-z A-Z && echo "two
lines"
body
END
#> BODY
#> two
#> lines

### one command can have several
{ cat <&3; cat; } <<A 3<<B
a
A
b
B
#> b
#> a

### the body is expanded at each run
f() { cat <<END
got $1
END
}; f a; f b
#> got a
#> got b

### the body may be empty, and so may the delimiter
wc -c <<END
END
cat <<''
text

echo after
#> 0
#> text
#> after

### a here-document works inside a quoted substitution
v="$(cat <<'END'
it's "quoted" (and $open
END
)"; echo "$v"
#> it's "quoted" (and $open

### a missing delimiter warns and takes the rest
cat <<END
a
b
#> a
#> b
#! bash: line 3: warning: here-document at line 1 delimited by end-of-file (wanted `END')

### arrays and defaults expand in a body
a=(x y); set -- p q; cat <<END
${a[@]} $@ ${u:-"d"} ${u:-'e'} $'f'
END
#> x y p q d 'e' $'f'

### a body may be larger than a pipe
wc -l <<END
$(seq 30000)
END
#> 30000

### a here-string adds a newline
v='a  b'; cat <<< $v; wc -c <<< ''; cat <<< ~/x; cat <<< {a,b}*
#> a  b
#> 1
#> /home/user/x
#> {a,b}*
