### the named formats
for option in -u -R -I -Ih -Im -Iseconds -Ins --rfc-3339=date --rfc-3339=s --rfc-3339=ns; do TZ=Asia/Kolkata date -d @1700000000.5 $option; done
#> Tue Nov 14 22:13:20 UTC 2023
#> Wed, 15 Nov 2023 03:43:20 +0530
#> 2023-11-15
#> 2023-11-15T03+05:30
#> 2023-11-15T03:43+05:30
#> 2023-11-15T03:43:20+05:30
#> 2023-11-15T03:43:20,500000000+05:30
#> 2023-11-15
#> 2023-11-15 03:43:20+05:30
#> 2023-11-15 03:43:20.500000000+05:30

### relative dates and zones
date -d '2024-01-31 +1 month' +%F; TZ=America/New_York date -d '2024-07-01 12:00 UTC'; date -d '2024-03-01 yesterday' '+é %A %j'; date -d @0 +
#> 2024-03-02
#> Mon Jul  1 08:00:00 EDT 2024
#> é Thursday 060
#>

### a file of dates
printf '2024-01-01\nnonsense\n@86400\r\n2024-02-29' | date -f - +%s
#> 1704067200
#> 86400
#> 1709164800
#! date: invalid date ‘nonsense’
#? 1

### the time of a file
touch -d '2020-02-03 04:05:06' a; date -r a; date -r nope
#> Mon Feb  3 04:05:06 UTC 2020
#! date: nope: No such file or directory
#? 1

### the clock cannot be set
date -s 2020-01-01; date 010203042021.05
#> Wed Jan  1 00:00:00 UTC 2020
#> Sat Jan  2 03:04:05 UTC 2021
#! date: cannot set date: Operation not permitted
#! date: cannot set date: Operation not permitted
#? 1

### errors
date -d nope; date x; date -d @0 x; date +a +b; date -I -R; date -d @0 -r .; date -Ix; date -f nope
#! date: invalid date ‘nope’
#! date: invalid date ‘x’
#! date: the argument ‘x’ lacks a leading '+';
#! when using an option to specify date(s), any non-option
#! argument must be a format string beginning with '+'
#! Try 'date --help' for more information.
#! date: extra operand ‘+b’
#! Try 'date --help' for more information.
#! date: multiple output formats specified
#! date: the options to specify dates for printing are mutually exclusive
#! Try 'date --help' for more information.
#! date: invalid argument ‘x’ for ‘--iso-8601’
#! Valid arguments are:
#!   - ‘hours’
#!   - ‘minutes’
#!   - ‘date’
#!   - ‘seconds’
#!   - ‘ns’
#! Try 'date --help' for more information.
#! date: nope: No such file or directory
#? 1
