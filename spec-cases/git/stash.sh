# Putting changes aside, and patches: stash and apply.

### a stash is saved, listed, shown and popped
export GIT_{AUTHOR,COMMITTER}_{NAME='Ann Lee',EMAIL=ann@example.com,DATE='1700000000 +0100'}; git init -qb main r; cd r
seq 20 > a; echo b > b; mkdir d; echo c > d/c; git add .; git commit -qm first
git stash; echo x >> a; echo n > n; git add n; git stash; echo y >> b; git stash push -m mine; git stash list; git status -s; git stash show; git stash show -p 1; git log --graph --oneline stash; git stash pop 'stash@{1}'; git stash apply -q; git stash drop; git stash pop; git stash drop 3
#> No local changes to save
#> Saved working directory and index state WIP on main: ec0d95e first
#> Saved working directory and index state On main: mine
#> stash@{0}: On main: mine
#> stash@{1}: WIP on main: ec0d95e first
#>  b | 1 +
#>  1 file changed, 1 insertion(+)
#> diff --git a/a b/a
#> index 0ff3bbb..441d850 100644
#> --- a/a
#> +++ b/a
#> @@ -18,3 +18,4 @@
#>  18
#>  19
#>  20
#> +x
#> diff --git a/n b/n
#> new file mode 100644
#> index 0000000..8ba3a16
#> --- /dev/null
#> +++ b/n
#> @@ -0,0 +1 @@
#> +n
#> *   6c6ab7c On main: mine
#>$'|\\  \n'
#> | * 9ccb901 index on main: ec0d95e first
#>$'|/  \n'
#> * ec0d95e first
#> On branch main
#> Changes to be committed:
#>   (use "git restore --staged <file>..." to unstage)
#> 	new file:   n
#>
#> Changes not staged for commit:
#>   (use "git add <file>..." to update what will be committed)
#>   (use "git restore <file>..." to discard changes in working directory)
#> 	modified:   a
#>
#> Dropped stash@{1} (fa6bd773e708837709ff33bb977d7cdcab24d193)
#> Dropped refs/stash@{0} (6c6ab7c8cf45fd8055e60f050b3d35d8bd7f1892)
#! No stash entries found.
#! error: refs/stash@{3} is not a valid reference
#? 1

### untracked files and the index can be kept
export GIT_{AUTHOR,COMMITTER}_{NAME='Ann Lee',EMAIL=ann@example.com,DATE='1700000000 +0100'}; git init -qb main r; cd r
seq 20 > a; echo b > b; mkdir d; echo c > d/c; git add .; git commit -qm first
echo x >> a; git add a; echo y >> a; mkdir u; echo u > u/u; git stash -u; ls; git stash pop --index; git stash -k; git status -s; git stash clear; git stash list
#> Saved working directory and index state WIP on main: ec0d95e first
#> a
#> b
#> d
#> On branch main
#> Changes to be committed:
#>   (use "git restore --staged <file>..." to unstage)
#> 	modified:   a
#>
#> Changes not staged for commit:
#>   (use "git add <file>..." to update what will be committed)
#>   (use "git restore <file>..." to discard changes in working directory)
#> 	modified:   a
#>
#> Untracked files:
#>   (use "git add <file>..." to include in what will be committed)
#> 	u/
#>
#> Dropped refs/stash@{0} (cd1e28e7cd3dc3e962f7037762e9a5d67ad0692e)
#> Saved working directory and index state WIP on main: ec0d95e first
#> M  a
#> ?? u/

### a stash of some paths leaves the others
export GIT_{AUTHOR,COMMITTER}_{NAME='Ann Lee',EMAIL=ann@example.com,DATE='1700000000 +0100'}; git init -qb main r; cd r
seq 20 > a; echo b > b; mkdir d; echo c > d/c; git add .; git commit -qm first
echo x >> a; echo y >> b; git stash push a; git status -s; git stash save two words; git stash list; git stash branch t 1
#> Saved working directory and index state WIP on main: ec0d95e first
#>  M b
#> Saved working directory and index state On main: two words
#> stash@{0}: On main: two words
#> stash@{1}: WIP on main: ec0d95e first
#> On branch t
#> Changes not staged for commit:
#>   (use "git add <file>..." to update what will be committed)
#>   (use "git restore <file>..." to discard changes in working directory)
#> 	modified:   a
#>
#> no changes added to commit (use "git add" and/or "git commit -a")
#> Dropped refs/stash@{1} (b04ad26c3c71ef64cb372d6ed482ca6ca74f1f40)
#! Switched to a new branch 't'

### a stash that conflicts or would overwrite is kept
export GIT_{AUTHOR,COMMITTER}_{NAME='Ann Lee',EMAIL=ann@example.com,DATE='1700000000 +0100'}; git init -qb main r; cd r
seq 20 > a; echo b > b; mkdir d; echo c > d/c; git add .; git commit -qm first
echo x > b; echo u > u; git stash -uq; echo mine > b; git stash pop; echo $?; git commit -qam m; git stash pop; echo $?; cat b; git stash; git stash list
#> On branch main
#> Changes not staged for commit:
#>   (use "git add <file>..." to update what will be committed)
#>   (use "git restore <file>..." to discard changes in working directory)
#> 	modified:   b
#>
#> Untracked files:
#>   (use "git add <file>..." to include in what will be committed)
#> 	u
#>
#> no changes added to commit (use "git add" and/or "git commit -a")
#> The stash entry is kept in case you need it again.
#> 1
#> Auto-merging b
#> CONFLICT (content): Merge conflict in b
#> On branch main
#> Unmerged paths:
#>   (use "git restore --staged <file>..." to unstage)
#>   (use "git add <file>..." to mark resolution)
#> 	both modified:   b
#>
#> Untracked files:
#>   (use "git add <file>..." to include in what will be committed)
#> 	u
#>
#> no changes added to commit (use "git add" and/or "git commit -a")
#> The stash entry is kept in case you need it again.
#> 1
#> <<<<<<< Updated upstream
#> mine
#> =======
#> x
#> >>>>>>> Stashed changes
#> b: needs merge
#> stash@{0}: WIP on main: ec0d95e first
#! error: Your local changes to the following files would be overwritten by merge:
#! 	b
#! Please commit your changes or stash them before you merge.
#! Aborting
#! u already exists, no checkout
#! error: could not restore untracked files from stash

### apply makes, changes, moves and deletes files, and undoes that
export GIT_{AUTHOR,COMMITTER}_{NAME='Ann Lee',EMAIL=ann@example.com,DATE='1700000000 +0100'}; git init -qb main r; cd r
seq 20 > a; echo b > b; mkdir d; echo c > d/c; git add .; git commit -qm first
sed -i 's/^5$/five/' a; git mv a d/z; git rm -q b; printf n > 'n n'; chmod +x d/c; git add .; git diff --cached > ../p; git reset -q --hard
git apply --stat ../p; git apply --numstat ../p; git apply --check ../p; git apply -v ../p; git status -s; git apply ../p; echo $?; git apply -R ../p; git status -s; git apply --index < ../p; git diff --cached | cmp - ../p
#>  b   |    1 -
#>$' d/c |    0 \n'
#>  d/z |    2 +-
#>  n n |    1 +
#>  4 files changed, 2 insertions(+), 2 deletions(-)
#> 0	1	b
#> 0	0	d/c
#> 1	1	d/z
#> 1	0	n n
#>  D a
#>  D b
#>  M d/c
#> ?? d/z
#> ?? "n n"
#> 1
#! Checking patch b...
#! Checking patch d/c...
#! Checking patch a => d/z...
#! Checking patch n n...
#! Applied patch b cleanly.
#! Applied patch d/c cleanly.
#! Applied patch a => d/z cleanly.
#! Applied patch n n cleanly.
#! error: b: No such file or directory
#! warning: d/c has type 100755, expected 100644
#! error: a: No such file or directory
#! error: n n: already exists in working directory

### a patch applies at an offset, and whole or not at all
export GIT_{AUTHOR,COMMITTER}_{NAME='Ann Lee',EMAIL=ann@example.com,DATE='1700000000 +0100'}; git init -qb main r; cd r
seq 20 > a; echo b > b; mkdir d; echo c > d/c; git add .; git commit -qm first
sed -i 's/^10$/ten/' a; echo x >> b; git diff > ../p; git checkout -q .; sed -i 1,2d a; git apply ../p; git diff --stat; git checkout -q .; echo other > b; git apply ../p; echo $?; git status -s; git apply --index ../p; git apply --cached ../p; git status -s
#>  a | 4 +---
#>  b | 1 +
#>  2 files changed, 2 insertions(+), 3 deletions(-)
#> 1
#>  M b
#> MM a
#> MM b
#! error: patch failed: b:1
#! error: b: patch does not apply
#! error: b: does not match index

### bad patches are named
export GIT_{AUTHOR,COMMITTER}_{NAME='Ann Lee',EMAIL=ann@example.com,DATE='1700000000 +0100'}; git init -qb main r; cd r
seq 20 > a; echo b > b; mkdir d; echo c > d/c; git add .; git commit -qm first
echo hello | git apply; echo $?; git apply nope; printf -- '--- a/b\n+++ b/b\n@@ -1,3 +1,3 @@\n-b\n+c\n' | git apply; printf -- '--- /dev/null\n+++ b/../out\n@@ -0,0 +1 @@\n+x\n' | git apply; printf -- '--- /dev/null\n+++ b/.git/hooks/x\n@@ -0,0 +1 @@\n+x\n' | git apply; printf -- '--- a/b\n+++ b/b\n@@ -1 +1 @@\n-b\n+c \n' | git apply; cat b
#> 128
#>$'c \n'
#! error: No valid patches in input (allow with "--allow-empty")
#! error: can't open patch 'nope': No such file or directory
#! error: corrupt patch at line 6
#! error: invalid path '../out'
#! error: invalid path '.git/hooks/x'
#! <stdin>:5: trailing whitespace.
#!$'c \n'
#! warning: 1 line adds whitespace errors.

### apply can merge, and needs no repository
export GIT_{AUTHOR,COMMITTER}_{NAME='Ann Lee',EMAIL=ann@example.com,DATE='1700000000 +0100'}; git init -qb main r; cd r
seq 20 > a; echo b > b; mkdir d; echo c > d/c; git add .; git commit -qm first
sed -i 's/^5$/five/' a; git diff > ../p; sed -i 's/^five$/cinq/' a; git commit -qam m; git apply --3way ../p; echo $?; git status -s; sed -n 5,9p a; cd ..; seq 20 > a; git apply p; sed -n 5p a
#> 1
#> UU a
#> <<<<<<< ours
#> cinq
#> =======
#> five
#> >>>>>>> theirs
#> five
#! Applied patch to 'a' with conflicts.
#! U a

### a staged file that was then deleted is stashed too
export GIT_{AUTHOR,COMMITTER}_{NAME='Ann Lee',EMAIL=ann@example.com,DATE='1700000000 +0100'}; git init -qb main r; cd r
seq 20 > a; echo b > b; mkdir d; echo c > d/c; git add .; git commit -qm first
echo 1 > n; git add n; rm n; git stash; git status -s; git stash pop
#> Saved working directory and index state WIP on main: ec0d95e first
#> On branch main
#> Changes to be committed:
#>   (use "git restore --staged <file>..." to unstage)
#> 	new file:   n
#>
#> Dropped refs/stash@{0} (cd2f3cde27040429c04df9eb0168a6d5981302e9)

### hunks may be out of order, or miscounted
export GIT_{AUTHOR,COMMITTER}_{NAME='Ann Lee',EMAIL=ann@example.com,DATE='1700000000 +0100'}; git init -qb main r; cd r
seq 20 > a; echo b > b; mkdir d; echo c > d/c; git add .; git commit -qm first
printf -- '--- a/a\n+++ b/a\n@@ -15,3 +15,3 @@\n 17\n-18\n+x\n 19\n@@ -2,3 +2,3 @@\n 2\n-3\n+x\n 4\n' | git apply -v
printf -- '--- a/a\n+++ b/a\n@@ -5,9 +5,9 @@\n 5\n-6\n+six\n+6\n 7\n' > ../p; git apply ../p; git apply --recount ../p; git apply -v --recount ../p; paste -sd' ' a
#> 1 2 x 4 5 six 6 7 8 9 10 11 12 13 14 15 16 17 x 19 20
#! Checking patch a...
#! Hunk #1 succeeded at 17 (offset 2 lines).
#! Applied patch a cleanly.
#! error: corrupt patch at line 9
#! Checking patch a...
#! error: while searching for:
#! 5
#! 6
#! 7
#!
#! error: patch failed: a:5
#! error: a: patch does not apply

### a binary patch applies both ways
export GIT_{AUTHOR,COMMITTER}_{NAME='Ann Lee',EMAIL=ann@example.com,DATE='1700000000 +0100'}; git init -qb main r; cd r
seq 20 > a; echo b > b; mkdir d; echo c > d/c; git add .; git commit -qm first
printf '%s\n' 'diff --git a/bin b/bin' 'new file mode 100644' "index $(printf %040d 0)..8352675d67aed6625ece79af41c27fdb4ee2e867" 'GIT binary patch' 'literal 3' 'KcmZQzWC8#H2LJ>B' '' 'literal 0' 'HcmV?d00001' '' > ../p
git apply ../p; od -c bin; git apply -R ../p; ls
#> 0000000  \0 001 002
#> 0000003
#> a
#> b
#> d
