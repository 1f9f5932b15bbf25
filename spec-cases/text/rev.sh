### by characters
printf 'aé日😀\n\nab\r\nxy' | rev; rev nope
#> 😀日éa
#>
#>$'\rba\n'
#>$'yx'
#! rev: cannot open nope: No such file or directory
#? 1
