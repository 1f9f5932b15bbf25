# The index: add, rm, mv, clean, ls-files and status.

### status tells each kind of change, in every form
export GIT_{AUTHOR,COMMITTER}_{NAME='Ann Lee',EMAIL=ann@example.com,DATE='1700000000 +0100'}; git init -qb main r; cd r
seq 20 > a; echo b > b; mkdir d; echo c > d/c; git add .; git commit -qm first
echo more >> a; git add a; echo again >> a; rm b; git mv d/c d/e; echo n > 'new file'; mkdir -p u/v; echo > u/v/w; echo > é; chmod +x d/e
git status; git status -sb; git status --porcelain -uall; git status --porcelain=v2 -b; git status -z | tr '\0' '|'; cd d; git status -s; git status . -uno
#> On branch main
#> Changes to be committed:
#>   (use "git restore --staged <file>..." to unstage)
#> 	modified:   a
#> 	renamed:    d/c -> d/e
#>
#> Changes not staged for commit:
#>   (use "git add/rm <file>..." to update what will be committed)
#>   (use "git restore <file>..." to discard changes in working directory)
#> 	modified:   a
#> 	deleted:    b
#> 	modified:   d/e
#>
#> Untracked files:
#>   (use "git add <file>..." to include in what will be committed)
#> 	new file
#> 	u/
#> 	"\303\251"
#>
#> ## main
#> MM a
#>  D b
#> RM d/c -> d/e
#> ?? "new file"
#> ?? u/
#> ?? "\303\251"
#> MM a
#>  D b
#> RM d/c -> d/e
#> ?? "new file"
#> ?? u/v/w
#> ?? "\303\251"
#> # branch.oid ec0d95ea104a1448800ef4d42cc92bb689cc49ca
#> # branch.head main
#> 1 MM N... 100644 100644 100644 0ff3bbb9c8bba2291654cd64067fa417ff54c508 3078105198b39b0b2a25ff66d5753c9554ce1f19 a
#> 1 .D N... 100644 100644 000000 61780798228d17af2d34fce4cfbdf35556832472 61780798228d17af2d34fce4cfbdf35556832472 b
#> 2 RM N... 100644 100644 100755 f2ad6c76f0115a6ba5b00456a849810e7ec0af20 f2ad6c76f0115a6ba5b00456a849810e7ec0af20 R100 d/e	d/c
#> ? new file
#> ? u/
#> ? "\303\251"
#> MM a| D b|RM d/e|d/c|?? new file|?? u/|?? é|MM ../a
#>  D ../b
#> RM c -> e
#> ?? "../new file"
#> ?? ../u/
#> ?? "../\303\251"
#> On branch main
#> Changes to be committed:
#>   (use "git restore --staged <file>..." to unstage)
#> 	renamed:    c -> e
#>
#> Changes not staged for commit:
#>   (use "git add <file>..." to update what will be committed)
#>   (use "git restore <file>..." to discard changes in working directory)
#> 	modified:   e
#>
#> Untracked files not listed (use -u option to show untracked files)

### status before the first commit
export GIT_{AUTHOR,COMMITTER}_{NAME='Ann Lee',EMAIL=ann@example.com,DATE='1700000000 +0100'}; git init -qb main r; cd r
git status; echo > a; git status; git add a; git status; git status -sb; git log; git diff --cached --stat
#> On branch main
#>
#> No commits yet
#>
#> nothing to commit (create/copy files and use "git add" to track)
#> On branch main
#>
#> No commits yet
#>
#> Untracked files:
#>   (use "git add <file>..." to include in what will be committed)
#> 	a
#>
#> nothing added to commit but untracked files present (use "git add" to track)
#> On branch main
#>
#> No commits yet
#>
#> Changes to be committed:
#>   (use "git rm --cached <file>..." to unstage)
#> 	new file:   a
#>
#> ## No commits yet on main
#> A  a
#>  a | 1 +
#>  1 file changed, 1 insertion(+)
#! fatal: your current branch 'main' does not have any commits yet

### ignored files are left out, and need -f
export GIT_{AUTHOR,COMMITTER}_{NAME='Ann Lee',EMAIL=ann@example.com,DATE='1700000000 +0100'}; git init -qb main r; cd r
printf '*.log\nbuild/\n!keep.log\n/top\n' > .gitignore; mkdir -p build src/top; touch a.log keep.log build/x top src/top/f src/b.log
git status -s --ignored; git add a.log build/x src; echo $?; git add -f a.log; git add .; git ls-files; git check-ignore -v build/x keep.log src/b.log src; git ls-files -oi --exclude-standard; git status --ignored
#> ?? .gitignore
#> ?? keep.log
#> ?? src/
#> !! a.log
#> !! build/
#> !! src/b.log
#> !! top
#> 1
#> .gitignore
#> a.log
#> keep.log
#> src/top/f
#> .gitignore:2:build/	build/x
#> .gitignore:1:*.log	src/b.log
#> build/x
#> src/b.log
#> top
#> On branch main
#>
#> No commits yet
#>
#> Changes to be committed:
#>   (use "git rm --cached <file>..." to unstage)
#> 	new file:   .gitignore
#> 	new file:   a.log
#> 	new file:   keep.log
#> 	new file:   src/top/f
#>
#> Ignored files:
#>   (use "git add -f <file>..." to include in what will be committed)
#> 	build/
#> 	src/b.log
#> 	top
#>
#! The following paths are ignored by one of your .gitignore files:
#! a.log
#! build
#! hint: Use -f if you really want to add them.
#! hint: Turn this message off by running
#! hint: "git config advice.addIgnoredFile false"

### add takes patterns, updates and deletions
export GIT_{AUTHOR,COMMITTER}_{NAME='Ann Lee',EMAIL=ann@example.com,DATE='1700000000 +0100'}; git init -qb main r; cd r
seq 20 > a; echo b > b; mkdir d; echo c > d/c; git add .; git commit -qm first
echo x >> a; rm b; touch n.txt d/m.txt o; git add nope; echo $?; git add; git add -n .; git add -v '*.txt'; git add -u; git status -s; git add ':!o' .; git add -A; git add --chmod=+x o; git ls-files -s
#> 128
#> add 'a'
#> remove 'b'
#> add 'd/m.txt'
#> add 'n.txt'
#> add 'o'
#> add 'd/m.txt'
#> add 'n.txt'
#> M  a
#> D  b
#> A  d/m.txt
#> A  n.txt
#> ?? o
#> 100644 441d8506b021be400dd28f5104c47132ca49fc93 0	a
#> 100644 f2ad6c76f0115a6ba5b00456a849810e7ec0af20 0	d/c
#> 100644 e69de29bb2d1d6434b8b29ae775ad8c2e48c5391 0	d/m.txt
#> 100644 e69de29bb2d1d6434b8b29ae775ad8c2e48c5391 0	n.txt
#> 100755 e69de29bb2d1d6434b8b29ae775ad8c2e48c5391 0	o
#! fatal: pathspec 'nope' did not match any files
#! Nothing specified, nothing added.
#! hint: Maybe you wanted to say 'git add .'?
#! hint: Turn this message off by running
#! hint: "git config advice.addEmptyPathspec false"

### a file that is only intended shows in diff, and not in a commit
export GIT_{AUTHOR,COMMITTER}_{NAME='Ann Lee',EMAIL=ann@example.com,DATE='1700000000 +0100'}; git init -qb main r; cd r
seq 20 > a; echo b > b; mkdir d; echo c > d/c; git add .; git commit -qm first
echo new > n; git add -N n; git status -s; git diff; git diff --cached; git commit -m x; git commit -am y
#>  A n
#> diff --git a/n b/n
#> new file mode 100644
#> index 0000000..3e75765
#> --- /dev/null
#> +++ b/n
#> @@ -0,0 +1 @@
#> +new
#> On branch main
#> Changes not staged for commit:
#>   (use "git add <file>..." to update what will be committed)
#>   (use "git restore <file>..." to discard changes in working directory)
#> 	new file:   n
#>
#> no changes added to commit (use "git add" and/or "git commit -a")
#> [main 3b14614] y
#>  1 file changed, 1 insertion(+)
#>  create mode 100644 n

### a file and a folder can take each other's place
export GIT_{AUTHOR,COMMITTER}_{NAME='Ann Lee',EMAIL=ann@example.com,DATE='1700000000 +0100'}; git init -qb main r; cd r
seq 20 > a; echo b > b; mkdir d; echo c > d/c; git add .; git commit -qm first
rm -r b d; mkdir b; echo x > b/x; echo d > d; ln -s a l; git status -s; git add -A; git commit -m swap; git checkout -q HEAD~; ls -F; git checkout -q main; ls -F; rm l; echo l > l; git status -s; git diff
#>  D b
#>  D d/c
#> ?? d
#> ?? l
#> [main 6bbae86] swap
#>  5 files changed, 3 insertions(+), 2 deletions(-)
#>  delete mode 100644 b
#>  create mode 100644 b/x
#>  create mode 100644 d
#>  delete mode 100644 d/c
#>  create mode 120000 l
#> a
#> b
#> d/
#> a
#> b/
#> d
#> l@
#>  T l
#> diff --git a/l b/l
#> deleted file mode 120000
#> index 2e65efe..0000000
#> --- a/l
#> +++ /dev/null
#> @@ -1 +0,0 @@
#> -a
#> \ No newline at end of file
#> diff --git a/l b/l
#> new file mode 100644
#> index 0000000..1f9d725
#> --- /dev/null
#> +++ b/l
#> @@ -0,0 +1 @@
#> +l

### rm refuses to lose changes
export GIT_{AUTHOR,COMMITTER}_{NAME='Ann Lee',EMAIL=ann@example.com,DATE='1700000000 +0100'}; git init -qb main r; cd r
seq 20 > a; echo b > b; mkdir d; echo c > d/c; git add .; git commit -qm first
echo x >> a; git rm a; echo $?; git add a; git rm a; echo y >> a; git rm --cached a; git rm d; git rm nope; git rm -r d b; git rm -f a; ls; git status -s
#> 1
#> rm 'b'
#> rm 'd/c'
#> rm 'a'
#> D  a
#> D  b
#> D  d/c
#! error: the following file has local modifications:
#!     a
#! (use --cached to keep the file, or -f to force removal)
#! error: the following file has changes staged in the index:
#!     a
#! (use --cached to keep the file, or -f to force removal)
#! error: the following file has staged content different from both the
#! file and the HEAD:
#!     a
#! (use -f to force removal)
#! fatal: not removing 'd' recursively without -r
#! fatal: pathspec 'nope' did not match any files

### rm --cached leaves the file
export GIT_{AUTHOR,COMMITTER}_{NAME='Ann Lee',EMAIL=ann@example.com,DATE='1700000000 +0100'}; git init -qb main r; cd r
seq 20 > a; echo b > b; mkdir d; echo c > d/c; git add .; git commit -qm first
git rm --cached b; git rm -rn .; git rm -q --ignore-unmatch nope; git status -s; ls
#> rm 'b'
#> rm 'a'
#> rm 'd/c'
#> D  b
#> ?? b
#> a
#> b
#> d

### mv moves files and folders, and refuses to overwrite
export GIT_{AUTHOR,COMMITTER}_{NAME='Ann Lee',EMAIL=ann@example.com,DATE='1700000000 +0100'}; git init -qb main r; cd r
seq 20 > a; echo b > b; mkdir d; echo c > d/c; git add .; git commit -qm first
touch u; git mv a b; git mv u v; git mv nope x; git mv d d/e; git mv a x/y; git mv -v a b d; git mv d e; git mv -f e/b e/c; git status -s; git commit -m moved
#> Renaming a to d/a
#> Renaming b to d/b
#> D  d/c
#> R  a -> e/a
#> R  b -> e/c
#> ?? u
#> [main cea8db9] moved
#>  3 files changed, 1 deletion(-)
#>  delete mode 100644 d/c
#>  rename a => e/a (100%)
#>  rename b => e/c (100%)
#! fatal: destination exists, source=a, destination=b
#! fatal: not under version control, source=u, destination=v
#! fatal: bad source, source=nope, destination=x
#! fatal: can not move directory into itself, source=d, destination=d/e
#! fatal: renaming 'a' failed: No such file or directory

### clean needs -f, and spares what is ignored or nested
export GIT_{AUTHOR,COMMITTER}_{NAME='Ann Lee',EMAIL=ann@example.com,DATE='1700000000 +0100'}; git init -qb main r; cd r
seq 20 > a; echo b > b; mkdir d; echo c > d/c; git add .; git commit -qm first
echo '*.o' > .gitignore; git add .gitignore; mkdir -p n/m k empty; touch x x.o d/y n/m/z k/k.o k/k.c; git init -qb main sub
git clean; git clean -n; git clean -nd; git clean -ndx; git clean -nX; git clean -ndX; git clean -n k; git clean -fd -e y; git -C d clean -f; git clean -ffdxq; ls -A
#> Would remove d/y
#> Would remove x
#> Would remove d/y
#> Would remove empty/
#> Would remove k/k.c
#> Would remove n/
#> Would remove x
#> Would remove d/y
#> Would remove empty/
#> Would remove k/
#> Would remove n/
#> Would remove x
#> Would remove x.o
#> Would remove k/k.o
#> Would remove x.o
#> Would remove k/k.o
#> Would remove x.o
#> Would remove k/k.c
#> Removing empty/
#> Removing k/k.c
#> Removing n/
#> Removing x
#> Removing y
#> .git
#> .gitignore
#> a
#> b
#> d
#! fatal: clean.requireForce defaults to true and neither -i, -n, nor -f given; refusing to clean

### ls-files lists by state, from the working folder
export GIT_{AUTHOR,COMMITTER}_{NAME='Ann Lee',EMAIL=ann@example.com,DATE='1700000000 +0100'}; git init -qb main r; cd r
seq 20 > a; echo b > b; mkdir d; echo c > d/c; git add .; git commit -qm first
echo x >> a; rm b; touch d/n; git ls-files -m; git ls-files -d; git ls-files -o; git ls-files -s '*c'; git ls-files --error-unmatch nope; echo $?; cd d; git ls-files; git ls-files --full-name ..
#> a
#> b
#> b
#> d/n
#> 100644 f2ad6c76f0115a6ba5b00456a849810e7ec0af20 0	d/c
#> 1
#> c
#> a
#> b
#> d/c
#! error: pathspec 'nope' did not match any file(s) known to git
#! Did you forget to 'git add'?

### line ends are converted as the settings say
export GIT_{AUTHOR,COMMITTER}_{NAME='Ann Lee',EMAIL=ann@example.com,DATE='1700000000 +0100'}; git init -qb main r; cd r
printf 'a\r\nb\r\n' > dos; printf 'a\n' > unix; echo '* text=auto' > .gitattributes; git add .; git commit -qm x; git show HEAD:dos | od -c; git status -s
git config core.autocrlf true; rm unix; git checkout unix; od -c unix; git status -s
#> 0000000   a  \n   b  \n
#> 0000004
#> 0000000   a  \r  \n
#> 0000003
#! warning: in the working copy of 'dos', CRLF will be replaced by LF the next time Git touches it
#! Updated 1 path from the index

### odd names are quoted, unless asked
export GIT_{AUTHOR,COMMITTER}_{NAME='Ann Lee',EMAIL=ann@example.com,DATE='1700000000 +0100'}; git init -qb main r; cd r
touch 'a b' 'q"q' 日本😀 $'t\tt' $'\xff'; git add .; git status -s; git commit -m names; git -c core.quotepath=false ls-files; echo x > 'a b'; echo y > 日本😀; git diff
#> A  "a b"
#> A  "q\"q"
#> A  "t\tt"
#> A  "\346\227\245\346\234\254\360\237\230\200"
#> A  "\377"
#> [main (root-commit) f967519] names
#>  5 files changed, 0 insertions(+), 0 deletions(-)
#>  create mode 100644 a b
#>  create mode 100644 "q\"q"
#>  create mode 100644 "t\tt"
#>  create mode 100644 "\346\227\245\346\234\254\360\237\230\200"
#>  create mode 100644 "\377"
#> a b
#> "q\"q"
#> "t\tt"
#> 日本😀
#>$'\xff\n'
#> diff --git a/a b b/a b
#> index e69de29..587be6b 100644
#>$'--- a/a b\t\n'
#>$'+++ b/a b\t\n'
#> @@ -0,0 +1 @@
#> +x
#> diff --git "a/\346\227\245\346\234\254\360\237\230\200" "b/\346\227\245\346\234\254\360\237\230\200"
#> index e69de29..975fbec 100644
#> --- "a/\346\227\245\346\234\254\360\237\230\200"
#> +++ "b/\346\227\245\346\234\254\360\237\230\200"
#> @@ -0,0 +1 @@
#> +y

### mv and clean spare what lies behind a link or an exclusion
export GIT_{AUTHOR,COMMITTER}_{NAME='Ann Lee',EMAIL=ann@example.com,DATE='1700000000 +0100'}; git init -qb main r; cd r
seq 20 > a; echo b > b; mkdir d; echo c > d/c; git add .; git commit -qm first
ln -s d l; git mv a l/c; cat d/c; mkdir u; touch u/keep u/go u/x.txt; git clean -n '*.txt'; git clean -fd -- u/go ':!u/keep'; ls u
#> c
#> Would remove u/x.txt
#> Removing u/go
#> keep
#> x.txt
#! fatal: destination exists, source=a, destination=l/c

### clean without -d spares an untracked folder, even from inside it
export GIT_{AUTHOR,COMMITTER}_{NAME='Ann Lee',EMAIL=ann@example.com,DATE='1700000000 +0100'}; git init -qb main r; cd r
seq 20 > a; echo b > b; mkdir d; echo c > d/c; git add .; git commit -qm first
mkdir u; touch u/f; git -C u clean -f; ls u
#> f

### a file that is only intended stays so when restored
export GIT_{AUTHOR,COMMITTER}_{NAME='Ann Lee',EMAIL=ann@example.com,DATE='1700000000 +0100'}; git init -qb main r; cd r
seq 20 > a; echo b > b; mkdir d; echo c > d/c; git add .; git commit -qm first
echo new > n; git add -N n; git restore n; git status -s
#>  A n
