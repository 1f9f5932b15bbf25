### runs, with offsets
printf 'abc\0hello\xffworld wide\n' > f; strings f; strings -n3 -tx -f f
#> hello
#> world wide
#> f:       0 abc
#> f:       4 hello
#> f:       a world wide

### wide characters
printf 'w\0i\0d\0e\0\0\0' | strings -el
#> wide
