### files take whole blocks
printf x > a; printf '%5000s' > b; touch c; du a b c; du -cb a b; du -h b; du -BK b; du -m b; du --apparent-size b; du -t 5K a b
#> 4	a
#> 8	b
#> 0	c
#> 1	a
#> 5000	b
#> 5001	total
#> 8.0K	b
#> 8K	b
#> 1	b
#> 5	b
#> 8	b

### a hard link counts once
printf x > a; ln a b; du -c a b; du -cl a b
#> 4	a
#> 4	total
#> 4	a
#> 4	b
#> 8	total

### depth, exclusion and inodes
mkdir -p d/e/f; touch d/e/f/{x,y.o}; du --inodes d; du --inodes -d1 d/; du --inodes -a --exclude='*.o' d; du --inodes -S d; du --inodes -s --exclude=f d
#> 3	d/e/f
#> 4	d/e
#> 5	d
#> 4	d/e
#> 5	d/
#> 1	d/e/f/x
#> 2	d/e/f
#> 3	d/e
#> 4	d
#> 3	d/e/f
#> 1	d/e
#> 1	d
#> 2	d

### mistakes
du nope; du -sa; du -d x; du -B 0
#! du: cannot access 'nope': No such file or directory
#! du: cannot both summarize and show all entries
#! Try 'du --help' for more information.
#! du: invalid maximum depth ‘x’
#! Try 'du --help' for more information.
#! du: invalid -B argument '0'
#? 1

### df's headings
df . | head -1 | tr -s ' '; df -hT . | head -1 | tr -s ' '; df -P . | head -1 | tr -s ' '; df -BM --output=size,target . | head -1 | tr -d ' '; df nope
#> Filesystem 1K-blocks Used Available Use% Mounted on
#> Filesystem Type Size Used Avail Use% Mounted on
#> Filesystem 1024-blocks Used Available Capacity Mounted on
#> 1M-blocksMountedon
#! df: nope: No such file or directory
#? 1
