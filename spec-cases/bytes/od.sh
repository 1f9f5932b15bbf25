### the default, and characters
printf 'hé\n\0' > f; od f; od -c f; od -An -a f
#> 0000000 141550 005251 000000
#> 0000005
#> 0000000   h 303 251  \n  \0
#> 0000005
#>    h   C   )  nl nul

### several types line up
printf 'hello, world\n' | od -Ax -tx1z -c -td2
#> 000000  68  65  6c  6c  6f  2c  20  77  6f  72  6c  64  0a              >hello, world.<
#>          h   e   l   l   o   ,       w   o   r   l   d  \n
#>          25960   27756   11375   30496   29295   25708      10
#> 00000d

### repeated lines, skipping and limits
head -c 64 /dev/zero | od; echo abcdefgh | od -j2 -N4 -w2 -tx2 --endian=big
#> 0000000 000000 000000 000000 000000 000000 000000 000000 000000
#> *
#> 0000100
#> 0000002 6364
#> 0000004 6566
#> 0000006

### floats and strings
printf '\0\0\xc0\x3f' | od -f; printf 'ab\0text\0' | od -S3
#> 0000000             1.5
#> 0000004
#> 0000003 text

### errors
od -tq; od -tx3; od -Aq; od nope; echo | od -j9
#! od: invalid character 'q' in type string ‘q’
#! od: invalid type string ‘x3’;
#! this system doesn't provide a 3-byte integral type
#! od: invalid output address radix 'q'; it must be one character from [doxn]
#! od: nope: No such file or directory
#! od: cannot skip past end of combined input
#? 1
