### between UTF-8, UTF-16 and code pages
printf 'é😀' | iconv -t UTF-16 | od -An -tx1; printf '\xfe\xff\0a' | iconv -f utf-16; printf '\x80\xe9\n' | iconv -f cp1252
#>  ff fe e9 00 3d d8 00 de
#> a€é

### what cannot be converted
echo 'aé€' > f; iconv -t latin1 f > /dev/null; iconv -ct ascii f; iconv -t ascii//TRANSLIT f; printf 'a\xc3' | iconv
#> a
#> aeEUR
#>$'a'
#! iconv: illegal input sequence at position 3
#! iconv: incomplete character or shift sequence at end of buffer
#? 1
