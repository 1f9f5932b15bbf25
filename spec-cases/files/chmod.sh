### octal and symbolic modes
touch f; for m in 750 u-x,o+r a=r +x g=u u+s -w; do chmod -v $m f; done; chmod -c 755 f; chmod -c 755 f
#> mode of 'f' changed from 0644 (rw-r--r--) to 0750 (rwxr-x---)
#> mode of 'f' changed from 0750 (rwxr-x---) to 0654 (rw-r-xr--)
#> mode of 'f' changed from 0654 (rw-r-xr--) to 0444 (r--r--r--)
#> mode of 'f' changed from 0444 (r--r--r--) to 0555 (r-xr-xr-x)
#> mode of 'f' retained as 0555 (r-xr-xr-x)
#> mode of 'f' changed from 0555 (r-xr-xr-x) to 4555 (r-sr-xr-x)
#> mode of 'f' retained as 4555 (r-sr-xr-x)
#> mode of 'f' changed from 4555 (r-sr-xr-x) to 0755 (rwxr-xr-x)

### recursion passes symlinks by
mkdir d; touch d/f out; ln -s ../out d/l; chmod -R go= d; chmod -R a+X d; stat -c '%n %a' d d/f out
#> d 711
#> d/f 600
#> out 644

### failures
touch f; ln -s nope l; chmod; chmod 644; chmod z f; chmod 644 nope l; chmod -f 644 nope; chmod --reference=nope f
#! chmod: missing operand
#! Try 'chmod --help' for more information.
#! chmod: missing operand after ‘644’
#! Try 'chmod --help' for more information.
#! chmod: invalid mode: ‘z’
#! Try 'chmod --help' for more information.
#! chmod: cannot access 'nope': No such file or directory
#! chmod: cannot operate on dangling symlink 'l'
#! chmod: failed to get attributes of 'nope': No such file or directory
#? 1

### a mode like an option points out the umask
touch f g; chmod 666 f; chmod -w f; chmod --reference=f g; stat -c %a g
#> 466
#! chmod: f: new permissions are r--rw-rw-, not r--r--r--

### chown and chgrp accept what is already so
touch f; chown -v user:user f; chown -v 1000 f; chgrp -v user f; chown -R user: .; chown -h :user f; chown nobody9 f; chgrp nobody9 f; chown user nope
#> ownership of 'f' retained as user:user
#> ownership of 'f' retained as user
#> group of 'f' retained as user
#! chown: invalid user: ‘nobody9’
#! chgrp: invalid group: ‘nobody9’
#! chown: cannot access 'nope': No such file or directory
#? 1
