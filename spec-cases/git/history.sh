# Reading history: log, show and diff.

### log takes counts, ranges, paths and filters
export GIT_{AUTHOR,COMMITTER}_{NAME='Ann Lee',EMAIL=ann@example.com,DATE='1700000000 +0100'}; git init -qb main r; cd r
seq 20 > a; echo b > b; mkdir d; echo c > d/c; git add .; git commit -qm first
for i in 1 2 3 4; do export GIT_{AUTHOR,COMMITTER}_DATE="170000${i}000 +0000"; echo $i >> f$((i % 2)); git add .; git commit -qm "step $i"; done
git log --oneline -2; git log --oneline HEAD~3..HEAD~; git log --oneline -- f1; git log --reverse --format='%h %an %ad %s' --date=short -n3; git log --oneline --grep='p [12]'; git log --oneline --since=@1700002500; git log -S3 --oneline; git log nope; git rev-list --count HEAD
#> da09a04 step 4
#> b50a5f5 step 3
#> b50a5f5 step 3
#> ca8a58a step 2
#> b50a5f5 step 3
#> 5e1ec36 step 1
#> ca8a58a Ann Lee 2023-11-14 step 2
#> b50a5f5 Ann Lee 2023-11-14 step 3
#> da09a04 Ann Lee 2023-11-14 step 4
#> ca8a58a step 2
#> 5e1ec36 step 1
#> da09a04 step 4
#> b50a5f5 step 3
#> b50a5f5 step 3
#> ec0d95e first
#> 5
#! fatal: ambiguous argument 'nope': unknown revision or path not in the working tree.
#! Use '--' to separate paths from revisions, like this:
#! 'git <command> [<revision>...] -- [<file>...]'

### log shows patches and statistics
export GIT_{AUTHOR,COMMITTER}_{NAME='Ann Lee',EMAIL=ann@example.com,DATE='1700000000 +0100'}; git init -qb main r; cd r
seq 20 > a; echo b > b; mkdir d; echo c > d/c; git add .; git commit -qm first
sed -i 's/^5$/five/' a; git rm -q b; git commit -qam two -m body; git log -p -1; git log --stat; git log --oneline --name-status; git log --format=%s --numstat; git log --stat -p -1 --pretty=format:%s
#> commit f9623135b4b1c62e2d1864e0391b53bdff741825
#> Author: Ann Lee <ann@example.com>
#> Date:   Tue Nov 14 23:13:20 2023 +0100
#>
#>     two
#>$'    \n'
#>     body
#>
#> diff --git a/a b/a
#> index 0ff3bbb..fb3ced1 100644
#> --- a/a
#> +++ b/a
#> @@ -2,7 +2,7 @@
#>  2
#>  3
#>  4
#> -5
#> +five
#>  6
#>  7
#>  8
#> diff --git a/b b/b
#> deleted file mode 100644
#> index 6178079..0000000
#> --- a/b
#> +++ /dev/null
#> @@ -1 +0,0 @@
#> -b
#> commit f9623135b4b1c62e2d1864e0391b53bdff741825
#> Author: Ann Lee <ann@example.com>
#> Date:   Tue Nov 14 23:13:20 2023 +0100
#>
#>     two
#>$'    \n'
#>     body
#>
#>  a | 2 +-
#>  b | 1 -
#>  2 files changed, 1 insertion(+), 2 deletions(-)
#>
#> commit ec0d95ea104a1448800ef4d42cc92bb689cc49ca
#> Author: Ann Lee <ann@example.com>
#> Date:   Tue Nov 14 23:13:20 2023 +0100
#>
#>     first
#>
#>  a   | 20 ++++++++++++++++++++
#>  b   |  1 +
#>  d/c |  1 +
#>  3 files changed, 22 insertions(+)
#> f962313 two
#> M	a
#> D	b
#> ec0d95e first
#> A	a
#> A	b
#> A	d/c
#> two
#>
#> 1	1	a
#> 0	1	b
#> first
#>
#> 20	0	a
#> 1	0	b
#> 1	0	d/c
#> two---
#>  a | 2 +-
#>  b | 1 -
#>  2 files changed, 1 insertion(+), 2 deletions(-)
#>
#> diff --git a/a b/a
#> index 0ff3bbb..fb3ced1 100644
#> --- a/a
#> +++ b/a
#> @@ -2,7 +2,7 @@
#>  2
#>  3
#>  4
#> -5
#> +five
#>  6
#>  7
#>  8
#> diff --git a/b b/b
#> deleted file mode 100644
#> index 6178079..0000000
#> --- a/b
#> +++ /dev/null
#> @@ -1 +0,0 @@
#> -b

### formats have placeholders
export GIT_{AUTHOR,COMMITTER}_{NAME='Ann Lee',EMAIL=ann@example.com,DATE='1700000000 +0100'}; git init -qb main r; cd r
seq 20 > a; echo b > b; mkdir d; echo c > d/c; git add .; git commit -qm first
git log --format='%H%n%T %t [%P] %ae %cn %at %ai %aI %aD %cs%d%n%<(8)%s|%>(8)%s|%<(4,trunc)%s%x09%% %b%Cred'; git log --pretty=format:%h; echo; git log --pretty=short; git log --pretty=oneline; git log --date=iso; git log --date=format:%Y/%m --format=%cd
#> ec0d95ea104a1448800ef4d42cc92bb689cc49ca
#> ba12631d4b191657ba24b9e8b33a78196aed2f16 ba12631 [] ann@example.com Ann Lee 1700000000 2023-11-14 23:13:20 +0100 2023-11-14T23:13:20+01:00 Tue, 14 Nov 2023 23:13:20 +0100 2023-11-14 (HEAD -> main)
#>$'first   |   first|fi..\t% \n'
#> ec0d95e
#> commit ec0d95ea104a1448800ef4d42cc92bb689cc49ca
#> Author: Ann Lee <ann@example.com>
#>
#>     first
#> ec0d95ea104a1448800ef4d42cc92bb689cc49ca first
#> commit ec0d95ea104a1448800ef4d42cc92bb689cc49ca
#> Author: Ann Lee <ann@example.com>
#> Date:   2023-11-14 23:13:20 +0100
#>
#>     first
#> 2023/11

### the graph draws branches and merges
export GIT_{AUTHOR,COMMITTER}_{NAME='Ann Lee',EMAIL=ann@example.com,DATE='1700000000 +0100'}; git init -qb main r; cd r
seq 20 > a; echo b > b; mkdir d; echo c > d/c; git add .; git commit -qm first
c() { export GIT_{AUTHOR,COMMITTER}_DATE="17000000$1 +0000"; echo $1 > f$1; git add .; git commit -qm c$1; }
git switch -qc x; c 10; c 11; git switch -qc y main; c 12; git switch -q main; c 13; git merge -q x; c 14; git merge -q y; git switch -q x; c 15
git log --graph --oneline --all --decorate; git log --graph -3 --stat main; git log --oneline --first-parent main; git log --oneline --merges main; git rev-list --left-right --count main...x; git show main
#> * 654d3d0 (HEAD -> x) c15
#> | *   c5421ce (main) Merge branch 'y'
#>$'| |\\  \n'
#> | | * c2f9b98 (y) c12
#> | * | 75937f2 c14
#> | * |   40ddd9f Merge branch 'x'
#>$'| |\\ \\  \n'
#>$'| |/ /  \n'
#>$'|/| |   \n'
#> * | | 13642d0 c11
#> * | | bade38a c10
#>$'| |/  \n'
#>$'|/|   \n'
#> | * 2bc7513 c13
#>$'|/  \n'
#> * ec0d95e first
#> *   commit c5421ce598c63e3fefe1e1eb456490e7d7f9f9ac
#> |\  Merge: 75937f2 c2f9b98
#> | | Author: Ann Lee <ann@example.com>
#> | | Date:   Tue Nov 14 22:13:34 2023 +0000
#>$'| | \n'
#> | |     Merge branch 'y'
#>$'| | \n'
#> | * commit c2f9b98337956bf42b4309012a39d020af5702f8
#> | | Author: Ann Lee <ann@example.com>
#> | | Date:   Tue Nov 14 22:13:32 2023 +0000
#>$'| | \n'
#> | |     c12
#>$'| | \n'
#> | |  f12 | 1 +
#> | |  1 file changed, 1 insertion(+)
#>$'| | \n'
#> * | commit 75937f2cd252e297548bbdd77dbce4987f4b2a16
#> | | Author: Ann Lee <ann@example.com>
#> | | Date:   Tue Nov 14 22:13:34 2023 +0000
#>$'| | \n'
#> | |     c14
#>$'| | \n'
#> | |  f14 | 1 +
#> | |  1 file changed, 1 insertion(+)
#> c5421ce Merge branch 'y'
#> 75937f2 c14
#> 40ddd9f Merge branch 'x'
#> 2bc7513 c13
#> ec0d95e first
#> c5421ce Merge branch 'y'
#> 40ddd9f Merge branch 'x'
#> 5	1
#> commit c5421ce598c63e3fefe1e1eb456490e7d7f9f9ac
#> Merge: 75937f2 c2f9b98
#> Author: Ann Lee <ann@example.com>
#> Date:   Tue Nov 14 22:13:34 2023 +0000
#>
#>     Merge branch 'y'
#>

### show prints commits, files and folders
export GIT_{AUTHOR,COMMITTER}_{NAME='Ann Lee',EMAIL=ann@example.com,DATE='1700000000 +0100'}; git init -qb main r; cd r
seq 20 > a; echo b > b; mkdir d; echo c > d/c; git add .; git commit -qm first
git show; git show HEAD:b HEAD:d; git show --stat --oneline; git show -s --format=%s; git show HEAD:nope; git show nope; git show --name-only HEAD -- d
#> commit ec0d95ea104a1448800ef4d42cc92bb689cc49ca
#> Author: Ann Lee <ann@example.com>
#> Date:   Tue Nov 14 23:13:20 2023 +0100
#>
#>     first
#>
#> diff --git a/a b/a
#> new file mode 100644
#> index 0000000..0ff3bbb
#> --- /dev/null
#> +++ b/a
#> @@ -0,0 +1,20 @@
#> +1
#> +2
#> +3
#> +4
#> +5
#> +6
#> +7
#> +8
#> +9
#> +10
#> +11
#> +12
#> +13
#> +14
#> +15
#> +16
#> +17
#> +18
#> +19
#> +20
#> diff --git a/b b/b
#> new file mode 100644
#> index 0000000..6178079
#> --- /dev/null
#> +++ b/b
#> @@ -0,0 +1 @@
#> +b
#> diff --git a/d/c b/d/c
#> new file mode 100644
#> index 0000000..f2ad6c7
#> --- /dev/null
#> +++ b/d/c
#> @@ -0,0 +1 @@
#> +c
#> b
#> tree HEAD:d
#>
#> c
#> ec0d95e first
#>  a   | 20 ++++++++++++++++++++
#>  b   |  1 +
#>  d/c |  1 +
#>  3 files changed, 22 insertions(+)
#> first
#> commit ec0d95ea104a1448800ef4d42cc92bb689cc49ca
#> Author: Ann Lee <ann@example.com>
#> Date:   Tue Nov 14 23:13:20 2023 +0100
#>
#>     first
#>
#> d/c
#! fatal: path 'nope' does not exist in 'HEAD'
#! fatal: ambiguous argument 'nope': unknown revision or path not in the working tree.
#! Use '--' to separate paths from revisions, like this:
#! 'git <command> [<revision>...] -- [<file>...]'

### diff compares the files, the index and commits
export GIT_{AUTHOR,COMMITTER}_{NAME='Ann Lee',EMAIL=ann@example.com,DATE='1700000000 +0100'}; git init -qb main r; cd r
seq 20 > a; echo b > b; mkdir d; echo c > d/c; git add .; git commit -qm first
sed -i '3d; s/^15$/x/' a; git add a; printf 'no newline' > b; git diff; git diff --cached -U1; git diff HEAD --stat; git diff --name-only HEAD; git diff --quiet; echo $?; git commit -qam two; git diff HEAD~ HEAD --name-status; git diff HEAD~..HEAD --shortstat -- b; git diff HEAD~:b HEAD:b; git diff -R HEAD~ --numstat; git diff --exit-code; echo $?
#> diff --git a/b b/b
#> index 6178079..20cbb4d 100644
#> --- a/b
#> +++ b/b
#> @@ -1 +1 @@
#> -b
#> +no newline
#> \ No newline at end of file
#> diff --git a/a b/a
#> index 0ff3bbb..494942e 100644
#> --- a/a
#> +++ b/a
#> @@ -2,3 +2,2 @@
#>  2
#> -3
#>  4
#> @@ -14,3 +13,3 @@
#>  14
#> -15
#> +x
#>  16
#>  a | 3 +--
#>  b | 2 +-
#>  2 files changed, 2 insertions(+), 3 deletions(-)
#> a
#> b
#> 1
#> M	a
#> M	b
#>  1 file changed, 1 insertion(+), 1 deletion(-)
#> diff --git a/b b/b
#> index 6178079..20cbb4d 100644
#> --- a/b
#> +++ b/b
#> @@ -1 +1 @@
#> -b
#> +no newline
#> \ No newline at end of file
#> 2	1	a
#> 1	1	b
#> 0

### renames are found, and followed
export GIT_{AUTHOR,COMMITTER}_{NAME='Ann Lee',EMAIL=ann@example.com,DATE='1700000000 +0100'}; git init -qb main r; cd r
seq 20 > a; echo b > b; mkdir d; echo c > d/c; git add .; git commit -qm first
git mv a d/moved; echo 21 >> d/moved; git commit -qam move; git show --format=; git show --stat --summary --format=; git show --name-status --format=; git show --no-renames --stat --format=; git log --follow --oneline d/moved
#> diff --git a/a b/d/moved
#> similarity index 94%
#> rename from a
#> rename to d/moved
#> index 0ff3bbb..d4de868 100644
#> --- a/a
#> +++ b/d/moved
#> @@ -18,3 +18,4 @@
#>  18
#>  19
#>  20
#> +21
#>  a => d/moved | 1 +
#>  1 file changed, 1 insertion(+)
#>  rename a => d/moved (94%)
#> R094	a	d/moved
#>  a       | 20 --------------------
#>  d/moved | 21 +++++++++++++++++++++
#>  2 files changed, 21 insertions(+), 20 deletions(-)
#> 55038cb move
#> ec0d95e first

### hunks are headed by their function, and slide to where the indentation suggests
export GIT_{AUTHOR,COMMITTER}_{NAME='Ann Lee',EMAIL=ann@example.com,DATE='1700000000 +0100'}; git init -qb main r; cd r
printf 'int one() {\n  a;\n  b;\n  c;\n  d;\n  e;\n}\n\nint three() {\n  z;\n}\n' > f.c; git add .; sed -i 's/  e;/  E;/; s/^int three/int two() {\n  z;\n}\n\n&/' f.c; git diff -U2
#> diff --git a/f.c b/f.c
#> index 40aba7a..eb66894 100644
#> --- a/f.c
#> +++ b/f.c
#> @@ -4,5 +4,9 @@ int one() {
#>    c;
#>    d;
#> -  e;
#> +  E;
#> +}
#> +
#> +int two() {
#> +  z;
#>  }
#>$' \n'

### white space can be ignored or checked
export GIT_{AUTHOR,COMMITTER}_{NAME='Ann Lee',EMAIL=ann@example.com,DATE='1700000000 +0100'}; git init -qb main r; cd r
seq 20 > a; echo b > b; mkdir d; echo c > d/c; git add .; git commit -qm first
sed -i 's/^2$/2 /; s/^9$/ 9/' a; git diff -w; git diff -b --stat; git diff --check; echo $?
#>  a | 2 +-
#>  1 file changed, 1 insertion(+), 1 deletion(-)
#> a:2: trailing whitespace.
#>$'+2 \n'
#> 2

### binary files, modes and empty files
export GIT_{AUTHOR,COMMITTER}_{NAME='Ann Lee',EMAIL=ann@example.com,DATE='1700000000 +0100'}; git init -qb main r; cd r
seq 20 > a; echo b > b; mkdir d; echo c > d/c; git add .; git commit -qm first
printf 'x\0y' > bin; : > empty; chmod +x b; git add .; git diff --cached; git diff --cached --stat --summary; git diff --cached --raw
#> diff --git a/b b/b
#> old mode 100644
#> new mode 100755
#> diff --git a/bin b/bin
#> new file mode 100644
#> index 0000000..d5d0b8b
#> Binary files /dev/null and b/bin differ
#> diff --git a/empty b/empty
#> new file mode 100644
#> index 0000000..e69de29
#>  b     |   0
#>  bin   | Bin 0 -> 3 bytes
#>  empty |   0
#>  3 files changed, 0 insertions(+), 0 deletions(-)
#>  mode change 100644 => 100755 b
#>  create mode 100644 bin
#>  create mode 100644 empty
#> :100644 100755 6178079 6178079 M	b
#> :000000 100644 0000000 d5d0b8b A	bin
#> :000000 100644 0000000 e69de29 A	empty

### grep searches files, the index and commits
export GIT_{AUTHOR,COMMITTER}_{NAME='Ann Lee',EMAIL=ann@example.com,DATE='1700000000 +0100'}; git init -qb main r; cd r
seq 20 > a; echo b > b; mkdir d; echo c > d/c; git add .; git commit -qm first
echo 'Needle x' >> d/c; printf 'needle\0' > bin; git add bin; echo needle > u; git grep -in needle; git grep -c 1; git grep -l -e b -e c; git grep -nC1 -E '^(3|10)$'; git grep --cached Needle; echo $?; git grep -w 2 HEAD -- a; git grep -L 1; git grep --untracked -I needle; git grep -oh 'N.e'; git grep -q zz; echo $?; cd d; git grep c
#> Binary file bin matches
#> d/c:2:Needle x
#> a:11
#> b
#> d/c
#> a-2-2
#> a:3:3
#> a-4-4
#> --
#> a-9-9
#> a:10:10
#> a-11-11
#> 1
#> HEAD:a:2
#> b
#> bin
#> d/c
#> u:needle
#> Nee
#> 1
#> c:c

### diff compares paths outside any repository, and can keep to a folder
mkdir x y; echo 1 > x/f; echo 2 > y/f; echo o > x/old; echo n > y/new; git diff --no-index x/f y/f; echo $?; git diff --no-index --stat x y; git diff x y; git diff --no-index /dev/null y/new; git diff --no-index x/f x/f; echo $?; git diff --no-index x/f nope
export GIT_{AUTHOR,COMMITTER}_{NAME='Ann Lee',EMAIL=ann@example.com,DATE='1700000000 +0100'}; git init -qb main r; cd r
seq 20 > a; echo b > b; mkdir d; echo c > d/c; git add .; git commit -qm first
echo x >> a; echo x >> d/c; cd d; git diff --relative
#> diff --git a/x/f b/y/f
#> index d00491f..0cfbf08 100644
#> --- a/x/f
#> +++ b/y/f
#> @@ -1 +1 @@
#> -1
#> +2
#> 1
#>  {x => y}/f         | 2 +-
#>  /dev/null => y/new | 1 +
#>  x/old => /dev/null | 1 -
#>  3 files changed, 2 insertions(+), 2 deletions(-)
#> diff --git a/x/f b/y/f
#> index d00491f..0cfbf08 100644
#> --- a/x/f
#> +++ b/y/f
#> @@ -1 +1 @@
#> -1
#> +2
#> diff --git a/y/new b/y/new
#> new file mode 100644
#> index 0000000..8ba3a16
#> --- /dev/null
#> +++ b/y/new
#> @@ -0,0 +1 @@
#> +n
#> diff --git a/x/old b/x/old
#> deleted file mode 100644
#> index 13e7564..0000000
#> --- a/x/old
#> +++ /dev/null
#> @@ -1 +0,0 @@
#> -o
#> diff --git a/y/new b/y/new
#> new file mode 100644
#> index 0000000..8ba3a16
#> --- /dev/null
#> +++ b/y/new
#> @@ -0,0 +1 @@
#> +n
#> 0
#> diff --git a/c b/c
#> index f2ad6c7..b51b4b7 100644
#> --- a/c
#> +++ b/c
#> @@ -1 +1,2 @@
#>  c
#> +x
#! error: Could not access 'nope'

### .mailmap renames people
export GIT_{AUTHOR,COMMITTER}_{NAME='Ann Lee',EMAIL=ann@example.com,DATE='1700000000 +0100'}; git init -qb main r; cd r
seq 20 > a; echo b > b; mkdir d; echo c > d/c; git add .; git commit -qm first
printf 'Real Name <real@example.com> <ANN@example.com>\n# c\n' > .mailmap; git log --format='%an %aN %aE'; git log --author=Real; echo 'Only Name <ann@example.com>' > .mailmap; git show -s --format=full
#> Ann Lee Real Name real@example.com
#> commit ec0d95ea104a1448800ef4d42cc92bb689cc49ca
#> Author: Real Name <real@example.com>
#> Date:   Tue Nov 14 23:13:20 2023 +0100
#>
#>     first
#> commit ec0d95ea104a1448800ef4d42cc92bb689cc49ca
#> Author: Only Name <ann@example.com>
#> Commit: Only Name <ann@example.com>
#>
#>     first
