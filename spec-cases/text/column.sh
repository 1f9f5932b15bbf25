### a table, by display width
printf 'name qty\n日本 1 extra\n\né 22\n' | column -t
#>$'name  qty  \n'
#> 日本  1    extra
#>$'é     22   \n'

### a separator keeps empty fields
printf 'a,,c\nlong,1\n' | column -ts, -o '|' -N X,Y,Z -R Y
#> X   |Y|Z
#> a   | |c
#> long|1|

### hiding, ordering and a limit
echo 'a b c d' | column -t -l3 -H1 -O3
#> c d  b

### JSON
printf 'a "1"\nb\n' | column -J -N Name,Value -n rows
#> {
#>    "rows": [
#>       {
#>          "name": "a",
#>          "value": "\"1\""
#>       },{
#>          "name": "b",
#>          "value": null
#>       }
#>    ]
#> }

### a list, down or across
seq 7 | column -c 32; seq 7 | column -xc 32
#> 1	3	5	7
#> 2	4	6
#> 1	2	3	4
#> 5	6	7
