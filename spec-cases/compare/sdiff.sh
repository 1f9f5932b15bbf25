### two columns, with sdiff's own letters
printf 'a\nb c\nd\n' > x; printf 'a\nbc\ne\nf\n' > y; sdiff -w30 x y; sdiff -sW -w30 x y; sdiff -l x x
#> a		a
#> b c	      |	bc
#> d	      |	e
#> 	      >	f
#> d	      |	e
#> 	      >	f
#> a							      (
#> b c							      (
#> d							      (
