### flags
for f in '' g 2 2g gp I; do echo 'A a a a' | sed "s/a/x/$f"; done; echo a | sed -n 's/a/b/w out'; cat out
#> A x a a
#> A x x x
#> A a x a
#> A a x x
#> A x x x
#> A x x x
#> x a a a
#> b

### groups, the whole match and escapes
echo 'ab' | sed -E 's/(a)(x)?(b)/\3\2\1 & \& \x26 \\ \t\n\o101/'
#>$'ba ab & & \\ \t\n'
#> A

### an empty match does not follow another match
echo baaac | sed 's/a*/x/g'; echo 'ab cd' | sed 's/\b/|/g'; echo abc | sed 's/x*/-/2'
#> xbxcx
#> |ab| |cd|
#> a-bc

### case conversion
echo 'élan vital' | sed -E 's/(\w+) (\w+)/\u\1 \U\2\E! \L\uABC/'
#> Élan VITAL! Abc

### delimiters
echo /a/b | sed 's|/a|\||; s/[/]/\//; s,b,\,,'; echo 'a|b' | sed 's|a\|b|x|'
#> |/,
#> x

### the longest match wins
echo abcd | sed -E 's/a|ab|abc/x/'
#> xd

### e runs the result
echo 'x' | sed 's/x/echo hi/e'; echo 'echo a' | sed e; echo b | sed 'e echo first'
#> hi
#> a
#> first
#> b

### y changes characters
echo 'aéb/' | sed 'y/aé\//éa\n/'
#> éab
#>

### CRLF and bytes that are not UTF-8
printf 'a\r\nb\xffc\n' | sed 's/\r$//; s/.*/<&>/'; printf '\xef\xbb\xbfa\n' | sed '1s/^\xEF\xBB\xBF//'
#> <a>
#>$'<b>\xffc\n'
#> a

### many lines are substituted as each would be alone
printf 'x\na1 a22\n\né3\r\nb a\na4' > f; for s in 's/[0-9][0-9]*/$1&$&/' 's/a/\n/g;s/^1/X/' 's/^\(.\)\(.*\)$/\2\1/' 's/a/b/g;s/b./<&>/' 's/a[^x]*/Y/'; do sed "$s" f f; echo; done; seq 30000 | sed 's/1$/one/;s/2/é/g' | md5sum
#> x
#> a$11$1 a22
#>
#>$'é$13$3\r\n'
#> b a
#> a$14$4
#> x
#> a$11$1 a22
#>
#>$'é$13$3\r\n'
#> b a
#> a$14$4
#> x
#>
#>$'1 \n'
#> 22
#>
#>$'é3\r\n'
#>$'b \n'
#>
#>
#> 4
#> x
#>
#>$'1 \n'
#> 22
#>
#>$'é3\r\n'
#>$'b \n'
#>
#>
#> 4
#> x
#> 1 a22a
#>
#>$'3\ré\n'
#>  ab
#> 4a
#> x
#> 1 a22a
#>
#>$'3\ré\n'
#>  ab
#> 4a
#> x
#> <b1> b22
#>
#>$'é3\r\n'
#> <b >b
#> <b4>
#> x
#> <b1> b22
#>
#>$'é3\r\n'
#> <b >b
#> <b4>
#> x
#> Y
#>
#>$'é3\r\n'
#> b Y
#> Y
#> x
#> Y
#>
#>$'é3\r\n'
#> b Y
#> Y
#> 182112daaf68302f5928f5332819193d  -

### empty matches and wide classes in a long text
for i in {1..3000}; do printf ' é%s «größe» сигнал_%s\xe2\x80\x83 \n\n' $i $i; done > f; printf 'ñu 日本\nx' >> f; for s in 's/^/> /' 's/$/;/' 's/[[:space:]]*$//' 's/\b\w/<&>/g' 's/[^[:alpha:]]\>/-/g' 's/[[:lower:]]\B./_/'; do sed "$s" f | md5sum; done
#> fcdb0fc78d1f09feaba6058ede0aa6b2  -
#> 5f30ab29eb14db01c5c43865e2a3eabc  -
#> 618be6667cbb500c7fc1cbee3072723a  -
#> 1eb9b25e66fc20f60adec08979c81603  -
#> 6dcd4788dffec4bc378145ba4a30d01b  -
#> fef50dfdb747019d86061bfbb8e3c283  -
