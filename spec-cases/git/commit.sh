# Recording history: commit and tag.

### a commit reports what it changed
export GIT_{AUTHOR,COMMITTER}_{NAME='Ann Lee',EMAIL=ann@example.com,DATE='1700000000 +0100'}; git init -qb main r; cd r
echo a > a; printf '\0\1' > bin; git add .; git commit -m one -m 'Body text.  '; echo b >> a; git commit -am two; git log; git reflog
#> [main (root-commit) 296804a] one
#>  2 files changed, 1 insertion(+)
#>  create mode 100644 a
#>  create mode 100644 bin
#> [main 8fec412] two
#>  1 file changed, 1 insertion(+)
#> commit 8fec41259a59ea19c40a0d63bed9c428ce7899a1
#> Author: Ann Lee <ann@example.com>
#> Date:   Tue Nov 14 23:13:20 2023 +0100
#>
#>     two
#>
#> commit 296804a851425b58d8cc4d1b8be3b5b11f3f4107
#> Author: Ann Lee <ann@example.com>
#> Date:   Tue Nov 14 23:13:20 2023 +0100
#>
#>     one
#>$'    \n'
#>     Body text.
#> 8fec412 HEAD@{0}: commit: two
#> 296804a HEAD@{1}: commit (initial): one

### with nothing staged, commit shows the status
export GIT_{AUTHOR,COMMITTER}_{NAME='Ann Lee',EMAIL=ann@example.com,DATE='1700000000 +0100'}; git init -qb main r; cd r
seq 20 > a; echo b > b; mkdir d; echo c > d/c; git add .; git commit -qm first
git commit -m x; echo $?; echo x >> a; git commit -m x; git add a; git commit -m ''; echo $?; git commit; echo $?; git commit --dry-run; git commit --allow-empty -qm e; git log --oneline
#> On branch main
#> nothing to commit, working tree clean
#> 1
#> On branch main
#> Changes not staged for commit:
#>   (use "git add <file>..." to update what will be committed)
#>   (use "git restore <file>..." to discard changes in working directory)
#> 	modified:   a
#>
#> no changes added to commit (use "git add" and/or "git commit -a")
#> 1
#> 1
#> On branch main
#> Changes to be committed:
#>   (use "git restore --staged <file>..." to unstage)
#> 	modified:   a
#>
#> 103b7bb e
#> ec0d95e first
#! Aborting commit due to empty commit message.
#! error: Terminal is dumb, but EDITOR unset
#! Please supply the message using either -m or -F option.

### amending keeps the author and the message
export GIT_{AUTHOR,COMMITTER}_{NAME='Ann Lee',EMAIL=ann@example.com,DATE='1700000000 +0100'}; git init -qb main r; cd r
seq 20 > a; echo b > b; mkdir d; echo c > d/c; git add .; git commit -qm first
export GIT_AUTHOR_NAME=Bo GIT_{AUTHOR,COMMITTER}_DATE='1700009000 -0500'; echo x >> b; git commit -a --amend --no-edit; git commit --amend -m better --reset-author; git log --format=fuller; git reflog
#> [main aa9caa8] first
#>  Date: Tue Nov 14 23:13:20 2023 +0100
#>  3 files changed, 23 insertions(+)
#>  create mode 100644 a
#>  create mode 100644 b
#>  create mode 100644 d/c
#> [main c25003c] better
#>  Author: Bo <ann@example.com>
#>  3 files changed, 23 insertions(+)
#>  create mode 100644 a
#>  create mode 100644 b
#>  create mode 100644 d/c
#> commit c25003cd569f7b4a8493aa43a0e1e66ef61c564d
#> Author:     Bo <ann@example.com>
#> AuthorDate: Tue Nov 14 19:43:20 2023 -0500
#> Commit:     Ann Lee <ann@example.com>
#> CommitDate: Tue Nov 14 19:43:20 2023 -0500
#>
#>     better
#> c25003c HEAD@{0}: commit (amend): better
#> aa9caa8 HEAD@{1}: commit (amend): first
#> ec0d95e HEAD@{2}: commit (initial): first

### a commit of some paths leaves the rest staged
export GIT_{AUTHOR,COMMITTER}_{NAME='Ann Lee',EMAIL=ann@example.com,DATE='1700000000 +0100'}; git init -qb main r; cd r
seq 20 > a; echo b > b; mkdir d; echo c > d/c; git add .; git commit -qm first
echo x >> a; echo y >> b; git add b; touch u; git commit -m u u; git commit -m 'only a' a; git status -s; git show --stat --format=%s
#> [main 915d841] only a
#>  1 file changed, 1 insertion(+)
#> M  b
#> ?? u
#> only a
#>
#>  a | 1 +
#>  1 file changed, 1 insertion(+)
#! error: pathspec 'u' did not match any file(s) known to git

### author, date, sign-off and message files
export GIT_{AUTHOR,COMMITTER}_{NAME='Ann Lee',EMAIL=ann@example.com,DATE='1700000000 +0100'}; git init -qb main r; cd r
seq 20 > a; echo b > b; mkdir d; echo c > d/c; git add .; git commit -qm first
git commit --allow-empty --author='Zoë <z@example.com>' --date='2020-01-02 03:04:05 +0530' -sm signed; printf '\n# not a comment\n\n\nbody\n\n' | git commit --allow-empty -F -; git commit --allow-empty --fixup HEAD~; git commit --allow-empty -C HEAD~2; git log --format=raw -4
#> [main 8a062ba] signed
#>  Author: Zoë <z@example.com>
#>  Date: Thu Jan 2 03:04:05 2020 +0530
#> [main 91d12d6] # not a comment
#> [main 9dd830b] fixup! signed
#> [main e09c333] signed
#>  Author: Zoë <z@example.com>
#>  Date: Thu Jan 2 03:04:05 2020 +0530
#> commit e09c333a9bf559124b27370728d2759c5b297a57
#> tree ba12631d4b191657ba24b9e8b33a78196aed2f16
#> parent 9dd830b4654b3ada019f71960e811225b49a6922
#> author Zoë <z@example.com> 1577914445 +0530
#> committer Ann Lee <ann@example.com> 1700000000 +0100
#>
#>     signed
#>$'    \n'
#>     Signed-off-by: Ann Lee <ann@example.com>
#>
#> commit 9dd830b4654b3ada019f71960e811225b49a6922
#> tree ba12631d4b191657ba24b9e8b33a78196aed2f16
#> parent 91d12d6c54c2860d728229c5fa21407ea02cd1b7
#> author Ann Lee <ann@example.com> 1700000000 +0100
#> committer Ann Lee <ann@example.com> 1700000000 +0100
#>
#>     fixup! signed
#>
#> commit 91d12d6c54c2860d728229c5fa21407ea02cd1b7
#> tree ba12631d4b191657ba24b9e8b33a78196aed2f16
#> parent 8a062ba30d15d9ca7c872eff5bbaec458e4188dd
#> author Ann Lee <ann@example.com> 1700000000 +0100
#> committer Ann Lee <ann@example.com> 1700000000 +0100
#>
#>     # not a comment
#>$'    \n'
#>     body
#>
#> commit 8a062ba30d15d9ca7c872eff5bbaec458e4188dd
#> tree ba12631d4b191657ba24b9e8b33a78196aed2f16
#> parent ec0d95ea104a1448800ef4d42cc92bb689cc49ca
#> author Zoë <z@example.com> 1577914445 +0530
#> committer Ann Lee <ann@example.com> 1700000000 +0100
#>
#>     signed
#>$'    \n'
#>     Signed-off-by: Ann Lee <ann@example.com>

### tags are made, listed, sorted and deleted
export GIT_{AUTHOR,COMMITTER}_{NAME='Ann Lee',EMAIL=ann@example.com,DATE='1700000000 +0100'}; git init -qb main r; cd r
seq 20 > a; echo b > b; mkdir d; echo c > d/c; git add .; git commit -qm first
git tag v1.10; git commit -q --allow-empty -m two; git tag -a v1.9 -m 'Release' -m More; git tag v1.9; git tag 'a b'; git tag x nope; git tag; git tag --sort=-v:refname; git tag -n; git tag -l 'v*0' -n3; git tag --contains HEAD; git tag --points-at HEAD~
git show v1.9; git tag -f v1.10; git log --oneline --decorate; git tag -d v1.9 nope
#> v1.10
#> v1.9
#> v1.10
#> v1.9
#> v1.10           first
#> v1.9            Release
#> v1.10           first
#> v1.9
#> v1.10
#> tag v1.9
#> Tagger: Ann Lee <ann@example.com>
#> Date:   Tue Nov 14 23:13:20 2023 +0100
#>
#> Release
#>
#> More
#>
#> commit 4a4406871a260ee3d0338db97d2fbd2a9f381b9f
#> Author: Ann Lee <ann@example.com>
#> Date:   Tue Nov 14 23:13:20 2023 +0100
#>
#>     two
#> Updated tag 'v1.10' (was ec0d95e)
#> 4a44068 (HEAD -> main, tag: v1.9, tag: v1.10) two
#> ec0d95e first
#> Deleted tag 'v1.9' (was 2e29955)
#! fatal: tag 'v1.9' already exists
#! fatal: 'a b' is not a valid tag name.
#! fatal: Failed to resolve 'nope' as a valid ref.
#! error: tag 'nope' not found.
#? 1
