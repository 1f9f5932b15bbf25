# Joining and replaying: merge, cherry-pick and revert.

### a merge fast-forwards when it can
export GIT_{AUTHOR,COMMITTER}_{NAME='Ann Lee',EMAIL=ann@example.com,DATE='1700000000 +0100'}; git init -qb main r; cd r
seq 20 > a; echo b > b; mkdir d; echo c > d/c; git add .; git commit -qm first
git switch -qc x; echo x >> a; git commit -qam x; git switch -q main; git merge x; git merge x; git merge nope; git reset -q --hard HEAD~; git merge --no-ff x; git log --format='%h %p %s'; git reflog -3
#> Updating ec0d95e..a948144
#> Fast-forward
#>  a | 1 +
#>  1 file changed, 1 insertion(+)
#> Already up to date.
#> Merge made by the 'ort' strategy.
#>  a | 1 +
#>  1 file changed, 1 insertion(+)
#> d3c464a ec0d95e a948144 Merge branch 'x'
#> ec0d95e  first
#> a948144 ec0d95e x
#> d3c464a HEAD@{0}: merge x: Merge made by the 'ort' strategy.
#> ec0d95e HEAD@{1}: reset: moving to HEAD~
#> a948144 HEAD@{2}: merge x: Fast-forward
#! merge: nope - not something we can merge

### changes to different lines merge cleanly
export GIT_{AUTHOR,COMMITTER}_{NAME='Ann Lee',EMAIL=ann@example.com,DATE='1700000000 +0100'}; git init -qb main r; cd r
seq 20 > a; echo b > b; mkdir d; echo c > d/c; git add .; git commit -qm first
git switch -qc x; sed -i 's/^2$/two/' a; echo n > n; git add .; git commit -qm x; git switch -q main; sed -i 's/^19$/nineteen/' a; git commit -qam m; git merge --ff-only x; git merge x -m Joined; git log --oneline; git status -s; git merge-base HEAD^ x
#> Auto-merging a
#> Merge made by the 'ort' strategy.
#>  a | 2 +-
#>  n | 1 +
#>  2 files changed, 2 insertions(+), 1 deletion(-)
#>  create mode 100644 n
#> 0957cfd Joined
#> 5c896e4 m
#> 5303899 x
#> ec0d95e first
#> ec0d95ea104a1448800ef4d42cc92bb689cc49ca
#! fatal: Not possible to fast-forward, aborting.

### a conflict is marked, shown, settled and committed
export GIT_{AUTHOR,COMMITTER}_{NAME='Ann Lee',EMAIL=ann@example.com,DATE='1700000000 +0100'}; git init -qb main r; cd r
seq 20 > a; echo b > b; mkdir d; echo c > d/c; git add .; git commit -qm first
git switch -qc x; sed -i 's/^5$/theirs/; s/^18$/far/' a; git commit -qam x; git switch -q main; sed -i 's/^5$/ours/' a; git commit -qam m
git merge x; echo $?; head -12 a; git status; git diff; git diff --name-only --diff-filter=U; git ls-files -u; git commit -m no; git merge x; git switch x; git checkout x
sed -i '/^[<=>]/d' a; git add a; git status; git commit --no-edit; git show
#> Auto-merging a
#> CONFLICT (content): Merge conflict in a
#> Automatic merge failed; fix conflicts and then commit the result.
#> 1
#> 1
#> 2
#> 3
#> 4
#> <<<<<<< HEAD
#> ours
#> =======
#> theirs
#> >>>>>>> x
#> 6
#> 7
#> 8
#> On branch main
#> You have unmerged paths.
#>   (fix conflicts and run "git commit")
#>   (use "git merge --abort" to abort the merge)
#>
#> Unmerged paths:
#>   (use "git add <file>..." to mark resolution)
#> 	both modified:   a
#>
#> no changes added to commit (use "git add" and/or "git commit -a")
#> diff --cc a
#> index 98bdf33,6b39285..0000000
#> --- a/a
#> +++ b/a
#> @@@ -2,7 -2,7 +2,11 @@@
#>   2
#>   3
#>   4
#> ++<<<<<<< HEAD
#>  +ours
#> ++=======
#> + theirs
#> ++>>>>>>> x
#>   6
#>   7
#>   8
#> a
#> 100644 0ff3bbb9c8bba2291654cd64067fa417ff54c508 1	a
#> 100644 98bdf336cbdb5c6e33e8422646addbb49e73eae4 2	a
#> 100644 6b3928565d42e6384a5f1f446dd475def4b021d8 3	a
#> U	a
#> a: needs merge
#> On branch main
#> All conflicts fixed but you are still merging.
#>   (use "git commit" to conclude merge)
#>
#> Changes to be committed:
#> 	modified:   a
#>
#> [main 41ac4ff] Merge branch 'x'
#> commit 41ac4ff9d8ab344a690db1605792f68e3c85d1b9
#> Merge: b85ed2e 1b09106
#> Author: Ann Lee <ann@example.com>
#> Date:   Tue Nov 14 23:13:20 2023 +0100
#>
#>     Merge branch 'x'
#>$'    \n'
#>     # Conflicts:
#>     #       a
#>
#> diff --cc a
#> index 98bdf33,6b39285..d04fa92
#> --- a/a
#> +++ b/a
#> @@@ -2,7 -2,7 +2,8 @@@
#>   2
#>   3
#>   4
#>  +ours
#> + theirs
#>   6
#>   7
#>   8
#! error: Committing is not possible because you have unmerged files.
#! hint: Fix them up in the work tree, and then use 'git add/rm <file>'
#! hint: as appropriate to mark resolution and make a commit.
#! fatal: Exiting because of an unresolved conflict.
#! error: Merging is not possible because you have unmerged files.
#! hint: Fix them up in the work tree, and then use 'git add/rm <file>'
#! hint: as appropriate to mark resolution and make a commit.
#! fatal: Exiting because of an unresolved conflict.
#! fatal: cannot switch branch while merging
#! Consider "git merge --quit" or "git worktree add".
#! error: you need to resolve your current index first

### a merge can be aborted, or settled for one side
export GIT_{AUTHOR,COMMITTER}_{NAME='Ann Lee',EMAIL=ann@example.com,DATE='1700000000 +0100'}; git init -qb main r; cd r
seq 20 > a; echo b > b; mkdir d; echo c > d/c; git add .; git commit -qm first
git switch -qc x; echo theirs > b; git commit -qam x; git switch -q main; echo ours > b; git commit -qam m; echo mine >> a
git merge x; git merge --abort; git status -s; git merge --abort; git merge -q x; git checkout b; git checkout --theirs b; cat b; git add b; GIT_EDITOR=true git merge --continue; git log -1; git reset -q --hard HEAD~; git merge -X ours x; cat b
#> Auto-merging b
#> CONFLICT (content): Merge conflict in b
#> Automatic merge failed; fix conflicts and then commit the result.
#>  M a
#> Auto-merging b
#> CONFLICT (content): Merge conflict in b
#> Automatic merge failed; fix conflicts and then commit the result.
#> theirs
#> [main 4110bee] Merge branch 'x'
#> commit 4110bee994f69122309999142d17fe754875348d
#> Merge: 84a7c3a 2daaf91
#> Author: Ann Lee <ann@example.com>
#> Date:   Tue Nov 14 23:13:20 2023 +0100
#>
#>     Merge branch 'x'
#> Auto-merging b
#> Merge made by the 'ort' strategy.
#> ours
#! fatal: There is no merge to abort (MERGE_HEAD missing).
#! error: path 'b' is unmerged
#! Updated 1 path from the index

### conflicts are narrowed to the lines that differ, in each style
export GIT_{AUTHOR,COMMITTER}_{NAME='Ann Lee',EMAIL=ann@example.com,DATE='1700000000 +0100'}; git init -qb main r; cd r
seq 20 > a; echo b > b; mkdir d; echo c > d/c; git add .; git commit -qm first
git switch -qc x; sed -i '3,12s/$/x/; s/^4x/T/; s/^6x/T/; s/^11x/T/' a; git commit -qam x; git switch -q main; sed -i '3,12s/$/x/' a; git commit -qam m
for style in merge diff3 zdiff3; do git -c merge.conflictStyle=$style merge -q x; paste -sd' ' a; git merge --abort; done
#> Auto-merging a
#> CONFLICT (content): Merge conflict in a
#> Automatic merge failed; fix conflicts and then commit the result.
#> 1 2 3x <<<<<<< HEAD 4x 5x 6x ======= T 5x T >>>>>>> x 7x 8x 9x 10x <<<<<<< HEAD 11x ======= T >>>>>>> x 12x 13 14 15 16 17 18 19 20
#> Auto-merging a
#> CONFLICT (content): Merge conflict in a
#> Automatic merge failed; fix conflicts and then commit the result.
#> 1 2 <<<<<<< HEAD 3x 4x 5x 6x 7x 8x 9x 10x 11x 12x ||||||| ec0d95e 3 4 5 6 7 8 9 10 11 12 ======= 3x T 5x T 7x 8x 9x 10x T 12x >>>>>>> x 13 14 15 16 17 18 19 20
#> Auto-merging a
#> CONFLICT (content): Merge conflict in a
#> Automatic merge failed; fix conflicts and then commit the result.
#> 1 2 3x <<<<<<< HEAD 4x 5x 6x 7x 8x 9x 10x 11x ||||||| ec0d95e 3 4 5 6 7 8 9 10 11 12 ======= T 5x T 7x 8x 9x 10x T >>>>>>> x 12x 13 14 15 16 17 18 19 20

### a merge refuses to overwrite local changes
export GIT_{AUTHOR,COMMITTER}_{NAME='Ann Lee',EMAIL=ann@example.com,DATE='1700000000 +0100'}; git init -qb main r; cd r
seq 20 > a; echo b > b; mkdir d; echo c > d/c; git add .; git commit -qm first
git switch -qc x; echo x >> a; echo n > n; git add .; git commit -qm x; git switch -q main; echo mine >> a; git merge x; echo $?; git commit -q --allow-empty -m m; git merge x; echo $?; git checkout -q a; echo mine > n; git merge x; rm n; echo s >> b; git add b; git merge x; echo $?; git status -s
#> Updating ec0d95e..43c330d
#> 1
#> 2
#> 2
#> M  b
#! error: Your local changes to the following files would be overwritten by merge:
#! 	a
#! Please commit your changes or stash them before you merge.
#! Aborting
#! error: Your local changes to the following files would be overwritten by merge:
#! 	a
#! Please commit your changes or stash them before you merge.
#! Aborting
#! Merge with strategy ort failed.
#! error: The following untracked working tree files would be overwritten by merge:
#! 	n
#! Please move or remove them before you merge.
#! Aborting
#! Merge with strategy ort failed.
#! error: Your local changes to the following files would be overwritten by merge:
#!   b
#! Merge with strategy ort failed.

### deletions, additions and binary files conflict too
export GIT_{AUTHOR,COMMITTER}_{NAME='Ann Lee',EMAIL=ann@example.com,DATE='1700000000 +0100'}; git init -qb main r; cd r
seq 20 > a; echo b > b; mkdir d; echo c > d/c; git add .; git commit -qm first
printf '\0a' > bin; git add .; git commit -qm bin; git switch -qc x; git rm -q a; echo x >> b; echo x > n; printf '\0x' > bin; git add .; git commit -qm x; git switch -q main; echo m >> a; git rm -q b; printf m > n; printf '\0m' > bin; git add .; git commit -qm m
git merge x; git status; git status -s; cat n; git ls-files -s; git rm a; git diff --name-status
#> CONFLICT (modify/delete): a deleted in x and modified in HEAD.  Version HEAD of a left in tree.
#> CONFLICT (modify/delete): b deleted in HEAD and modified in x.  Version x of b left in tree.
#> warning: Cannot merge binary files: bin (HEAD vs. x)
#> Auto-merging bin
#> CONFLICT (content): Merge conflict in bin
#> Auto-merging n
#> CONFLICT (add/add): Merge conflict in n
#> Automatic merge failed; fix conflicts and then commit the result.
#> On branch main
#> You have unmerged paths.
#>   (fix conflicts and run "git commit")
#>   (use "git merge --abort" to abort the merge)
#>
#> Unmerged paths:
#>   (use "git add/rm <file>..." as appropriate to mark resolution)
#> 	deleted by them: a
#> 	deleted by us:   b
#> 	both modified:   bin
#> 	both added:      n
#>
#> no changes added to commit (use "git add" and/or "git commit -a")
#> UD a
#> DU b
#> UU bin
#> AA n
#> <<<<<<< HEAD
#> m
#> =======
#> x
#> >>>>>>> x
#> 100644 0ff3bbb9c8bba2291654cd64067fa417ff54c508 1	a
#> 100644 16808d4d7a8bf8e19cf8e55fc703c7c795dc354b 2	a
#> 100644 61780798228d17af2d34fce4cfbdf35556832472 1	b
#> 100644 0505b3b1df17e3fedbe98668cf073a5649215560 3	b
#> 100644 daa8f618e0690a8d31f6b1f9d29a5dee879911c1 1	bin
#> 100644 40f94cfa79ea1e026f546ef493d8973c7e82e2e0 2	bin
#> 100644 718882ce3e4b770a94fed2050e5fb06aac7af37d 3	bin
#> 100644 f2ad6c76f0115a6ba5b00456a849810e7ec0af20 0	d/c
#> 100644 08b9811c98f0d90dbacc006ddcd80c5945b9ea55 2	n
#> 100644 587be6b4c3f93f93c489c0111bba5596147a26cb 3	n
#> rm 'a'
#> U	b
#> U	bin
#> U	n
#> M	n

### a change follows a file that was renamed
export GIT_{AUTHOR,COMMITTER}_{NAME='Ann Lee',EMAIL=ann@example.com,DATE='1700000000 +0100'}; git init -qb main r; cd r
seq 20 > a; echo b > b; mkdir d; echo c > d/c; git add .; git commit -qm first
git switch -qc x; git mv a z; sed -i 's/^2$/two/' z; git commit -qam x; git switch -q main; sed -i 's/^19$/n/' a; git commit -qam m; git merge x; git reset -q --hard HEAD~; sed -i 's/^2$/deux/' a; git commit -qam again; git merge x; head -7 z; git ls-files -s
#> Auto-merging z
#> Merge made by the 'ort' strategy.
#>  a => z | 2 +-
#>  1 file changed, 1 insertion(+), 1 deletion(-)
#>  rename a => z (92%)
#> Auto-merging z
#> CONFLICT (content): Merge conflict in z
#> Automatic merge failed; fix conflicts and then commit the result.
#> 1
#> <<<<<<< HEAD:a
#> deux
#> =======
#> two
#> >>>>>>> x:z
#> 3
#> 100644 61780798228d17af2d34fce4cfbdf35556832472 0	b
#> 100644 f2ad6c76f0115a6ba5b00456a849810e7ec0af20 0	d/c
#> 100644 0ff3bbb9c8bba2291654cd64067fa417ff54c508 1	z
#> 100644 b145d2e682bbae04c4a59a31f958fd333762903c 2	z
#> 100644 a4164fb5d6e288922a9bd45535f4239cfd5c6518 3	z

### renames conflict with deletions and with each other
export GIT_{AUTHOR,COMMITTER}_{NAME='Ann Lee',EMAIL=ann@example.com,DATE='1700000000 +0100'}; git init -qb main r; cd r
seq 20 > a; echo b > b; mkdir d; echo c > d/c; git add .; git commit -qm first
git switch -qc x; git mv a ax; git mv b bx; git commit -qm x; git switch -q main; git mv a am; git rm -q b; git commit -qm m; git merge x; git status -s; git ls-files -s; ls
#> CONFLICT (rename/rename): a renamed to am in HEAD and to ax in x.
#> CONFLICT (rename/delete): b renamed to bx in x, but deleted in HEAD.
#> Automatic merge failed; fix conflicts and then commit the result.
#> DD a
#> AU am
#> UA ax
#> DU bx
#> 100644 0ff3bbb9c8bba2291654cd64067fa417ff54c508 1	a
#> 100644 0ff3bbb9c8bba2291654cd64067fa417ff54c508 2	am
#> 100644 0ff3bbb9c8bba2291654cd64067fa417ff54c508 3	ax
#> 100644 61780798228d17af2d34fce4cfbdf35556832472 1	bx
#> 100644 61780798228d17af2d34fce4cfbdf35556832472 3	bx
#> 100644 f2ad6c76f0115a6ba5b00456a849810e7ec0af20 0	d/c
#> am
#> ax
#> bx
#> d

### a new file in a renamed folder is moved along, as a conflict
export GIT_{AUTHOR,COMMITTER}_{NAME='Ann Lee',EMAIL=ann@example.com,DATE='1700000000 +0100'}; git init -qb main r; cd r
seq 20 > a; echo b > b; mkdir d; echo c > d/c; git add .; git commit -qm first
git switch -qc x; git mv d e; git commit -qm x; git switch -q main; echo n > d/n; git add .; git commit -qm m; git merge x; git status -s; ls e
#> CONFLICT (file location): d/n added in HEAD inside a directory that was renamed in x, suggesting it should perhaps be moved to e/n.
#> Automatic merge failed; fix conflicts and then commit the result.
#> D  d/n
#> R  d/c -> e/c
#> AU e/n
#> c
#> n

### a file steps aside for a folder or a link
export GIT_{AUTHOR,COMMITTER}_{NAME='Ann Lee',EMAIL=ann@example.com,DATE='1700000000 +0100'}; git init -qb main r; cd r
seq 20 > a; echo b > b; mkdir d; echo c > d/c; git add .; git commit -qm first
git switch -qc x; mkdir p; echo > p/q; ln -s a l; git add .; git commit -qm x; git switch -q main; echo p > p; echo l > l; git add .; git commit -qm m; git merge x; git status -s; ls
#> CONFLICT (distinct types): l had different types on each side; renamed one of them so each can be recorded somewhere.
#> CONFLICT (file/directory): directory in the way of p from HEAD; moving it to p~HEAD instead.
#> Automatic merge failed; fix conflicts and then commit the result.
#> UA l
#> AU l~HEAD
#> D  p
#> A  p/q
#> AU p~HEAD
#> a
#> b
#> d
#> l
#> l~HEAD
#> p
#> p~HEAD

### criss-cross histories merge through a merged base
export GIT_{AUTHOR,COMMITTER}_{NAME='Ann Lee',EMAIL=ann@example.com,DATE='1700000000 +0100'}; git init -qb main r; cd r
seq 20 > a; echo b > b; mkdir d; echo c > d/c; git add .; git commit -qm first
git switch -qc x; sed -i 's/^2$/x/' a; git commit -qam x; git switch -q main; sed -i 's/^10$/m/' a; git commit -qam m; git merge -q x; git switch -q x; git merge -q main~; sed -i 's/^x$/xx/' a; git commit -qam xx; git switch -q main; sed -i 's/^m$/mm/' a; git commit -qam mm; git merge-base --all main x | sort; git merge x; git rev-parse HEAD
#> Auto-merging a
#> Auto-merging a
#> a6d151b991094be936bfe7f38a494ba949b42e79
#> e9e482ea017acd92a7a8321be8c6f49d9df83ed5
#> Auto-merging a
#> Merge made by the 'ort' strategy.
#>  a | 2 +-
#>  1 file changed, 1 insertion(+), 1 deletion(-)
#> 523c0f2ad64f8a4eb5390d1af90fa2872d78789a

### squashing and --no-commit stop before the commit
export GIT_{AUTHOR,COMMITTER}_{NAME='Ann Lee',EMAIL=ann@example.com,DATE='1700000000 +0100'}; git init -qb main r; cd r
seq 20 > a; echo b > b; mkdir d; echo c > d/c; git add .; git commit -qm first
git switch -qc x; echo x >> a; git commit -qam x; git switch -q main; git merge --squash x; git commit --no-edit; git reset -q --hard HEAD~; echo m >> b; git commit -qam m; git merge --squash x; git reset -q --hard; git merge --no-commit x; git status; git commit -m joined
#> Updating ec0d95e..a948144
#> Fast-forward
#> Squash commit -- not updating HEAD
#>  a | 1 +
#>  1 file changed, 1 insertion(+)
#> [main afc6b68] Squashed commit of the following:
#>  1 file changed, 1 insertion(+)
#> Squash commit -- not updating HEAD
#> On branch main
#> All conflicts fixed but you are still merging.
#>   (use "git commit" to conclude merge)
#>
#> Changes to be committed:
#> 	modified:   a
#>
#> [main f78236d] joined
#! Automatic merge went well; stopped before committing as requested
#! Automatic merge went well; stopped before committing as requested

### unrelated histories need asking for, and tags lend their message
export GIT_{AUTHOR,COMMITTER}_{NAME='Ann Lee',EMAIL=ann@example.com,DATE='1700000000 +0100'}; git init -qb main r; cd r
seq 20 > a; echo b > b; mkdir d; echo c > d/c; git add .; git commit -qm first
git switch -q --orphan o; echo o > o; git add o; git commit -qm o; git tag -am Notes v1; git switch -q main; git merge v1; git merge --allow-unrelated-histories v1; git log -1 --format=%B
#> Merge made by the 'ort' strategy.
#>  o | 1 +
#>  1 file changed, 1 insertion(+)
#>  create mode 100644 o
#> Merge tag 'v1'
#>
#> Notes
#>
#! fatal: refusing to merge unrelated histories

### cherry-pick keeps the author, and takes ranges
export GIT_{AUTHOR,COMMITTER}_{NAME='Ann Lee',EMAIL=ann@example.com,DATE='1700000000 +0100'}; git init -qb main r; cd r
seq 20 > a; echo b > b; mkdir d; echo c > d/c; git add .; git commit -qm first
git switch -qc x; for i in 1 2 3; do echo $i > f$i; git add .; GIT_AUTHOR_NAME=Bo git commit -qm "add $i"; done; git switch -q main; echo m >> a; git commit -qam m
git cherry-pick -x x; git cherry-pick x~3..x~; git log --format='%h %an %B' -3; git cherry-pick nope; git cherry-pick x; git cherry-pick --skip; git reflog -4
#> [main 3593297] add 3
#>  Author: Bo <ann@example.com>
#>  Date: Tue Nov 14 23:13:20 2023 +0100
#>  1 file changed, 1 insertion(+)
#>  create mode 100644 f3
#> [main 86a7c6f] add 1
#>  Author: Bo <ann@example.com>
#>  Date: Tue Nov 14 23:13:20 2023 +0100
#>  1 file changed, 1 insertion(+)
#>  create mode 100644 f1
#> [main ecc65a6] add 2
#>  Author: Bo <ann@example.com>
#>  Date: Tue Nov 14 23:13:20 2023 +0100
#>  1 file changed, 1 insertion(+)
#>  create mode 100644 f2
#> ecc65a6 Bo add 2
#>
#> 86a7c6f Bo add 1
#>
#> 3593297 Bo add 3
#>
#> (cherry picked from commit 880093b51c70a91cbb61b1e003e16fee0953bd7e)
#>
#> On branch main
#> You are currently cherry-picking commit 880093b.
#>   (all conflicts fixed: run "git cherry-pick --continue")
#>   (use "git cherry-pick --skip" to skip this patch)
#>   (use "git cherry-pick --abort" to cancel the cherry-pick operation)
#>
#> nothing to commit, working tree clean
#> ecc65a6 HEAD@{0}: reset: moving to ecc65a649a56670ae5351f619ea40f44167f0eb4
#> ecc65a6 HEAD@{1}: cherry-pick: add 2
#> 86a7c6f HEAD@{2}: cherry-pick: add 1
#> 3593297 HEAD@{3}: cherry-pick: add 3
#! fatal: bad revision 'nope'
#! The previous cherry-pick is now empty, possibly due to conflict resolution.
#! If you wish to commit it anyway, use:
#!
#!     git commit --allow-empty
#!
#! Otherwise, please use 'git cherry-pick --skip'

### a cherry-pick stops at a conflict, and goes on
export GIT_{AUTHOR,COMMITTER}_{NAME='Ann Lee',EMAIL=ann@example.com,DATE='1700000000 +0100'}; git init -qb main r; cd r
seq 20 > a; echo b > b; mkdir d; echo c > d/c; git add .; git commit -qm first
git switch -qc x; echo x > b; git commit -qam one; echo n > n; git add n; git commit -qm two; git switch -q main; echo m > b; git commit -qam m
git cherry-pick x~; echo $?; cat b; git status; git cherry-pick --abort; git cherry-pick main..x; git status; git cherry-pick --continue; echo both > b; git add b; git cherry-pick --continue; git log --oneline; git status; git cherry-pick --continue
#> Auto-merging b
#> CONFLICT (content): Merge conflict in b
#> 1
#> <<<<<<< HEAD
#> m
#> =======
#> x
#> >>>>>>> f8f2fb0 (one)
#> On branch main
#> You are currently cherry-picking commit f8f2fb0.
#>   (fix conflicts and run "git cherry-pick --continue")
#>   (use "git cherry-pick --skip" to skip this patch)
#>   (use "git cherry-pick --abort" to cancel the cherry-pick operation)
#>
#> Unmerged paths:
#>   (use "git add <file>..." to mark resolution)
#> 	both modified:   b
#>
#> no changes added to commit (use "git add" and/or "git commit -a")
#> Auto-merging b
#> CONFLICT (content): Merge conflict in b
#> On branch main
#> Cherry-pick currently in progress.
#>   (fix conflicts and run "git cherry-pick --continue")
#>   (use "git cherry-pick --skip" to skip this patch)
#>   (use "git cherry-pick --abort" to cancel the cherry-pick operation)
#>
#> Unmerged paths:
#>   (use "git add <file>..." to mark resolution)
#> 	both modified:   b
#>
#> no changes added to commit (use "git add" and/or "git commit -a")
#> U	b
#> [main a5e8c37] one
#>  Date: Tue Nov 14 23:13:20 2023 +0100
#>  1 file changed, 1 insertion(+), 1 deletion(-)
#> [main c17963c] two
#>  Date: Tue Nov 14 23:13:20 2023 +0100
#>  1 file changed, 1 insertion(+)
#>  create mode 100644 n
#> c17963c two
#> a5e8c37 one
#> 7a52689 m
#> ec0d95e first
#> On branch main
#> nothing to commit, working tree clean
#! error: could not apply f8f2fb0... one
#! hint: After resolving the conflicts, mark them with
#! hint: "git add/rm <pathspec>", then run
#! hint: "git cherry-pick --continue".
#! hint: You can instead skip this commit with "git cherry-pick --skip".
#! hint: To abort and get back to the state before "git cherry-pick",
#! hint: run "git cherry-pick --abort".
#! error: could not apply f8f2fb0... one
#! hint: After resolving the conflicts, mark them with
#! hint: "git add/rm <pathspec>", then run
#! hint: "git cherry-pick --continue".
#! hint: You can instead skip this commit with "git cherry-pick --skip".
#! hint: To abort and get back to the state before "git cherry-pick",
#! hint: run "git cherry-pick --abort".
#! error: Committing is not possible because you have unmerged files.
#! hint: Fix them up in the work tree, and then use 'git add/rm <file>'
#! hint: as appropriate to mark resolution and make a commit.
#! fatal: Exiting because of an unresolved conflict.
#! error: no cherry-pick or revert in progress
#! fatal: cherry-pick failed
#? 128

### a cherry-pick refuses to overwrite local changes
export GIT_{AUTHOR,COMMITTER}_{NAME='Ann Lee',EMAIL=ann@example.com,DATE='1700000000 +0100'}; git init -qb main r; cd r
seq 20 > a; echo b > b; mkdir d; echo c > d/c; git add .; git commit -qm first
git switch -qc x; echo x >> a; git commit -qam x; git switch -q main; echo mine >> a; git cherry-pick x; echo $?; git add a; git cherry-pick x; git reset -q --hard; git cherry-pick -n x; git status -s
#> 128
#> M  a
#! error: Your local changes to the following files would be overwritten by merge:
#! 	a
#! Please commit your changes or stash them before you merge.
#! Aborting
#! fatal: cherry-pick failed
#! error: your local changes would be overwritten by cherry-pick.
#! hint: commit your changes or stash them to proceed.
#! fatal: cherry-pick failed

### revert undoes commits and merges
export GIT_{AUTHOR,COMMITTER}_{NAME='Ann Lee',EMAIL=ann@example.com,DATE='1700000000 +0100'}; git init -qb main r; cd r
seq 20 > a; echo b > b; mkdir d; echo c > d/c; git add .; git commit -qm first
echo x >> a; git commit -qam x; git revert --no-edit HEAD; git switch -qc t; echo n > n; git add n; git commit -qm n; git switch -q main; git merge -q --no-ff t; git revert HEAD; git revert -m 1 HEAD; git log -3 --format='%h %B'; git revert -n HEAD; git status; git commit --no-edit
#> [main 934c809] Revert "x"
#>  Date: Tue Nov 14 23:13:20 2023 +0100
#>  1 file changed, 1 deletion(-)
#> [main 055580b] Revert "Merge branch 't'"
#>  Date: Tue Nov 14 23:13:20 2023 +0100
#>  1 file changed, 1 deletion(-)
#>  delete mode 100644 n
#> 055580b Revert "Merge branch 't'"
#>
#> This reverts commit 8ea1f4d79380836d660038ac061d28ffc573fa0e, reversing
#> changes made to 934c8092be910af8f378ff33b06cb56f58e73b18.
#>
#> 8ea1f4d Merge branch 't'
#>
#> 934c809 Revert "x"
#>
#> This reverts commit a9481445556a220e5f2e39a5139e05eb9339623c.
#>
#> On branch main
#> You are currently reverting commit 055580b.
#>   (all conflicts fixed: run "git revert --continue")
#>   (use "git revert --skip" to skip this patch)
#>   (use "git revert --abort" to cancel the revert operation)
#>
#> Changes to be committed:
#>   (use "git restore --staged <file>..." to unstage)
#> 	new file:   n
#>
#> [main 3d668c4] Revert "Revert "Merge branch 't'""
#>  1 file changed, 1 insertion(+)
#>  create mode 100644 n
#! error: commit 8ea1f4d79380836d660038ac061d28ffc573fa0e is a merge but no -m option was given.
#! fatal: revert failed

### a revert can conflict
export GIT_{AUTHOR,COMMITTER}_{NAME='Ann Lee',EMAIL=ann@example.com,DATE='1700000000 +0100'}; git init -qb main r; cd r
seq 20 > a; echo b > b; mkdir d; echo c > d/c; git add .; git commit -qm first
echo 1 > b; git commit -qam one; echo 2 > b; git commit -qam two; git revert HEAD~; cat b; git status; echo 3 > b; git add b; git revert --continue; git log -1; git revert HEAD~ HEAD~2; git revert --abort; git status -s
#> Auto-merging b
#> CONFLICT (content): Merge conflict in b
#> <<<<<<< HEAD
#> 2
#> =======
#> b
#> >>>>>>> parent of 1622b39 (one)
#> On branch main
#> You are currently reverting commit 1622b39.
#>   (fix conflicts and run "git revert --continue")
#>   (use "git revert --skip" to skip this patch)
#>   (use "git revert --abort" to cancel the revert operation)
#>
#> Unmerged paths:
#>   (use "git restore --staged <file>..." to unstage)
#>   (use "git add <file>..." to mark resolution)
#> 	both modified:   b
#>
#> no changes added to commit (use "git add" and/or "git commit -a")
#> [main ab05095] Revert "one"
#>  1 file changed, 1 insertion(+), 1 deletion(-)
#> commit ab050955baefc452eb7a47f7b8258d0a160dfc75
#> Author: Ann Lee <ann@example.com>
#> Date:   Tue Nov 14 23:13:20 2023 +0100
#>
#>     Revert "one"
#>$'    \n'
#>     This reverts commit 1622b39f18456158dbd4f0787b6eda09c2234c6f.
#> Auto-merging b
#> CONFLICT (content): Merge conflict in b
#! error: could not revert 1622b39... one
#! hint: After resolving the conflicts, mark them with
#! hint: "git add/rm <pathspec>", then run
#! hint: "git revert --continue".
#! hint: You can instead skip this commit with "git revert --skip".
#! hint: To abort and get back to the state before "git revert",
#! hint: run "git revert --abort".
#! error: could not revert 156fc7c... two
#! hint: After resolving the conflicts, mark them with
#! hint: "git add/rm <pathspec>", then run
#! hint: "git revert --continue".
#! hint: You can instead skip this commit with "git revert --skip".
#! hint: To abort and get back to the state before "git revert",
#! hint: run "git revert --abort".

### markers follow CRLF, and modes and missing newlines merge
export GIT_{AUTHOR,COMMITTER}_{NAME='Ann Lee',EMAIL=ann@example.com,DATE='1700000000 +0100'}; git init -qb main r; cd r
seq 20 > a; echo b > b; mkdir d; echo c > d/c; git add .; git commit -qm first
printf 'a\r\nb\r\n' > w; git add w; git commit -qm w; git switch -qc x; printf 'a\r\nT\r\n' > w; chmod +x b; printf z >> a; git commit -qam x; git switch -q main; printf 'a\r\nO\r\n' > w; echo m >> b; printf y >> a; git commit -qam m
git merge x; cat -A w; tail -6 a; git status --porcelain=v2
#> Auto-merging a
#> CONFLICT (content): Merge conflict in a
#> Auto-merging w
#> CONFLICT (content): Merge conflict in w
#> Automatic merge failed; fix conflicts and then commit the result.
#> a^M$
#> <<<<<<< HEAD^M$
#> O^M$
#> =======^M$
#> T^M$
#> >>>>>>> x^M$
#> 20
#> <<<<<<< HEAD
#> y
#> =======
#> z
#> >>>>>>> x
#> 1 M. N... 100644 100755 100755 e1998ca17e46f21f21f38e9cd8bf758071a1cd7d e1998ca17e46f21f21f38e9cd8bf758071a1cd7d b
#> u UU N... 100644 100644 100644 100644 0ff3bbb9c8bba2291654cd64067fa417ff54c508 b1d76b276bf796726c3487b7febc898b07db780b 0dc3b5a2c86f918460ab610606d2d447864d1b5f a
#> u UU N... 100644 100644 100644 100644 c30dea8a3641ea99b125d04d599d843712292759 c64839bae82efd72619b482a040d166ecd79beaf ea9c078afaaa7514fdde1a327bb8718eaad1bc39 w

### a rename collides with a new file, or with another rename
export GIT_{AUTHOR,COMMITTER}_{NAME='Ann Lee',EMAIL=ann@example.com,DATE='1700000000 +0100'}; git init -qb main r; cd r
seq 20 > a; echo b > b; mkdir d; echo c > d/c; git add .; git commit -qm first
git switch -qc x; git mv a n; sed -i s/^3$/x/ n; git commit -qam x; git switch -qc y main; git mv a q; sed -i s/^3$/y/ q; git commit -qam y; git merge x; head -7 q; git merge --abort
git switch -q main; echo other > n; sed -i 19d a; git add .; git commit -qm m; git merge x; git ls-files -s
#> Auto-merging a
#> CONFLICT (rename/rename): a renamed to q in HEAD and to n in x.
#> Automatic merge failed; fix conflicts and then commit the result.
#> 1
#> 2
#> <<<<<<<< HEAD:q
#> y
#> ========
#> x
#> >>>>>>>> x:n
#> Auto-merging a
#> Auto-merging n
#> CONFLICT (add/add): Merge conflict in n
#> Automatic merge failed; fix conflicts and then commit the result.
#> 100644 61780798228d17af2d34fce4cfbdf35556832472 0	b
#> 100644 f2ad6c76f0115a6ba5b00456a849810e7ec0af20 0	d/c
#> 100644 e45c9c2666d44e0327c1f9c239a74c508336053e 2	n
#> 100644 ee77237957035b37565d169a3c6f4ecd18c8a35f 3	n
