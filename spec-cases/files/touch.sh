### dates and stamps
touch -d '2020-01-02 03:04:05.25' a; touch -t 199912312359.58 b; touch -t 6901020304 c; TZ=EST5 touch -d 2020-01-01 d; stat -c %y ?
#> 2020-01-02 03:04:05.250000000 +0000
#> 1999-12-31 23:59:58.000000000 +0000
#> 1969-01-02 03:04:00.000000000 +0000
#> 2020-01-01 05:00:00.000000000 +0000

### one time alone, and times from another file
touch -d @100 a; touch -a -d @200 a; touch -r a b; touch -r a -d '+1 minute' c; touch --time=modify -d @5 a; stat -c '%X %Y' a b c
#> 200 5
#> 200 100
#> 260 160

### failures
touch; touch -c nope; touch no/x; touch -d junk a; touch -t 202013010000 a; touch -r nope a; touch -h nope; ls
#! touch: missing file operand
#! Try 'touch --help' for more information.
#! touch: cannot touch 'no/x': No such file or directory
#! touch: invalid date format ‘junk’
#! touch: invalid date format ‘202013010000’
#! touch: failed to get attributes of 'nope': No such file or directory
#! touch: setting times of 'nope': No such file or directory

### a read-only file, a folder and a symlink
touch f; chmod 0 f; mkdir d; ln -s t l; touch -d @7 f d l; touch -h -d @9 l; stat -c %Y f d t l
#> 7
#> 7
#> 7
#> 9
