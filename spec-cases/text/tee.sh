### copies and appends
echo a | tee f g; echo b | tee -a f > /dev/null; cat f g
#> a
#> a
#> b
#> a

### a bad file does not stop the others
echo a | tee no/f /dev/full g; echo $?; cat g
#> a
#> 1
#> a
#! tee: no/f: No such file or directory
#! tee: /dev/full: No space left on device

### -p outlives a closed pipe
seq 100000 | tee -p f | head -1; wc -l < f
#> 1
#> 100000
