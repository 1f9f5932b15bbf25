# Remotes, here other repositories in the sandbox: remote, clone, fetch, pull and push.

### remotes are added, renamed and removed
export GIT_{AUTHOR,COMMITTER}_{NAME='Ann Lee',EMAIL=ann@example.com,DATE='1700000000 +0100'}; git init -qb main r; cd r
seq 20 > a; echo b > b; mkdir d; echo c > d/c; git add .; git commit -qm first
git remote add origin https://example.com/r.git; git remote add origin x; echo $?; git remote add b ../b; git remote -v; git remote set-url origin ../o; git remote rename origin up; git remote get-url up; git remote remove b; git remote rm nope; git remote; tail -3 .git/config
#> 3
#> b	../b (fetch)
#> b	../b (push)
#> origin	https://example.com/r.git (fetch)
#> origin	https://example.com/r.git (push)
#> ../o
#> up
#> [remote "up"]
#> 	url = ../o
#> 	fetch = +refs/heads/*:refs/remotes/up/*
#! error: remote origin already exists.
#! error: No such remote: 'nope'

### a clone follows its origin
export GIT_{AUTHOR,COMMITTER}_{NAME='Ann Lee',EMAIL=ann@example.com,DATE='1700000000 +0100'}; git init -qb main r; cd r
seq 20 > a; echo b > b; mkdir d; echo c > d/c; git add .; git commit -qm first
git branch x; git tag -am v v1; cd ..; git clone r c; git clone r c; git clone nope; git clone -q --bare r; git clone -qb x r cx; git -C cx branch; cd c; git branch -avv; git status; git log --oneline --decorate; git switch x; git reflog; cat .git/config; git ls-remote
#> * x
#> * main                ec0d95e [origin/main] first
#>   remotes/origin/HEAD -> origin/main
#>   remotes/origin/main ec0d95e first
#>   remotes/origin/x    ec0d95e first
#> On branch main
#> Your branch is up to date with 'origin/main'.
#>
#> nothing to commit, working tree clean
#> ec0d95e (HEAD -> main, tag: v1, origin/x, origin/main, origin/HEAD) first
#> branch 'x' set up to track 'origin/x'.
#> ec0d95e HEAD@{0}: checkout: moving from main to x
#> ec0d95e HEAD@{1}: clone: from /home/user/r
#> [core]
#> 	repositoryformatversion = 0
#> 	filemode = true
#> 	bare = false
#> 	logallrefupdates = true
#> [remote "origin"]
#> 	url = /home/user/r
#> 	fetch = +refs/heads/*:refs/remotes/origin/*
#> [branch "main"]
#> 	remote = origin
#> 	merge = refs/heads/main
#> [branch "x"]
#> 	remote = origin
#> 	merge = refs/heads/x
#> ec0d95ea104a1448800ef4d42cc92bb689cc49ca	HEAD
#> ec0d95ea104a1448800ef4d42cc92bb689cc49ca	refs/heads/main
#> ec0d95ea104a1448800ef4d42cc92bb689cc49ca	refs/heads/x
#> 458f398e9864d296b5c0ca34b576a58bd802363d	refs/tags/v1
#> ec0d95ea104a1448800ef4d42cc92bb689cc49ca	refs/tags/v1^{}
#! Cloning into 'c'...
#! done.
#! fatal: destination path 'c' already exists and is not an empty directory.
#! fatal: repository 'nope' does not exist
#! Switched to a new branch 'x'
#! From /home/user/r

### an empty repository is cloned and pushed to
export GIT_{AUTHOR,COMMITTER}_{NAME='Ann Lee',EMAIL=ann@example.com,DATE='1700000000 +0100'}
git init -q --bare -b main o.git; git clone o.git w; cd w; git push origin main; echo a > a; git add a; git commit -qm one; git status; git push; git push; git switch -qc x; git push; git push -u origin HEAD; git tag v1; git push --tags; git push origin --delete x; git push origin :nope; git branch -vv; git -C ../o.git show-ref
#> On branch main
#> Your branch is based on 'origin/main', but the upstream is gone.
#>   (use "git branch --unset-upstream" to fixup)
#>
#> nothing to commit, working tree clean
#> branch 'x' set up to track 'origin/x'.
#>   main 4ad5940 [origin/main] one
#> * x    4ad5940 [origin/x: gone] one
#> 4ad59400c5e935c26ab51cc770d0d46e0e51845e refs/heads/main
#> 4ad59400c5e935c26ab51cc770d0d46e0e51845e refs/tags/v1
#! Cloning into 'w'...
#! warning: You appear to have cloned an empty repository.
#! done.
#! error: src refspec main does not match any
#! error: failed to push some refs to '/home/user/o.git'
#! To /home/user/o.git
#!  * [new branch]      main -> main
#! Everything up-to-date
#! fatal: The current branch x has no upstream branch.
#! To push the current branch and set the remote as upstream, use
#!
#!     git push --set-upstream origin x
#!
#! To have this happen automatically for branches without a tracking
#! upstream, see 'push.autoSetupRemote' in 'git help config'.
#!
#! To /home/user/o.git
#!  * [new branch]      HEAD -> x
#! To /home/user/o.git
#!  * [new tag]         v1 -> v1
#! To /home/user/o.git
#!  - [deleted]         x
#! error: unable to delete 'nope': remote ref does not exist
#! error: failed to push some refs to '/home/user/o.git'

### fetch reports new, moved, forced and deleted refs
export GIT_{AUTHOR,COMMITTER}_{NAME='Ann Lee',EMAIL=ann@example.com,DATE='1700000000 +0100'}; git init -qb main r; cd r
seq 20 > a; echo b > b; mkdir d; echo c > d/c; git add .; git commit -qm first
git branch gone; git branch forced; git clone -q . ../c; git commit -q --allow-empty -m two; git tag v1; git branch a-rather-long-name; git branch -D gone; git switch -q forced; git commit -q --amend -m other; cd ../c
git fetch; git fetch -p; git status; git fetch origin main; cat .git/FETCH_HEAD; git fetch origin main:copy; git fetch origin nope; git fetch origin main:main; git fetch nope
#> Deleted branch gone (was ec0d95e).
#> On branch main
#> Your branch is behind 'origin/main' by 1 commit, and can be fast-forwarded.
#>   (use "git pull" to update your local branch)
#>
#> nothing to commit, working tree clean
#> 4a4406871a260ee3d0338db97d2fbd2a9f381b9f		branch 'main' of /home/user/r/.
#! From /home/user/r/.
#!    ec0d95e..4a44068  main               -> origin/main
#!  * [new branch]      a-rather-long-name -> origin/a-rather-long-name
#!  + ec0d95e...3cfa14b forced             -> origin/forced  (forced update)
#!  * [new tag]         v1                 -> v1
#! From /home/user/r/.
#!  - [deleted]         (none)     -> origin/gone
#! From /home/user/r/.
#!  * branch            main       -> FETCH_HEAD
#! From /home/user/r/.
#!  * [new branch]      main       -> copy
#! fatal: couldn't find remote ref nope
#! fatal: refusing to fetch into branch 'refs/heads/main' checked out at '/home/user/c'
#! fatal: 'nope' does not appear to be a git repository
#! fatal: Could not read from remote repository.
#!
#! Please make sure you have the correct access rights
#! and the repository exists.
#? 128

### pull fast-forwards, and asks how to join what has parted
export GIT_{AUTHOR,COMMITTER}_{NAME='Ann Lee',EMAIL=ann@example.com,DATE='1700000000 +0100'}; git init -qb main r; cd r
seq 20 > a; echo b > b; mkdir d; echo c > d/c; git add .; git commit -qm first
git clone -q . ../c; echo x >> a; git commit -qam x; cd ../c; git pull; git pull; echo y >> b; git commit -qam y; git -C ../r commit -q --allow-empty -m z; git pull; git status; git pull --ff-only; git pull --no-rebase; git log --oneline; git switch -qc t; git pull
#> Updating ec0d95e..a948144
#> Fast-forward
#>  a | 1 +
#>  1 file changed, 1 insertion(+)
#> Already up to date.
#> On branch main
#> Your branch and 'origin/main' have diverged,
#> and have 1 and 1 different commits each, respectively.
#>   (use "git pull" to merge the remote branch into yours)
#>
#> nothing to commit, working tree clean
#> Merge made by the 'ort' strategy.
#> 1be4850 Merge branch 'main' of /home/user/r/.
#> bc0d2dc y
#> 547e622 z
#> a948144 x
#> ec0d95e first
#! From /home/user/r/.
#!    ec0d95e..a948144  main       -> origin/main
#! From /home/user/r/.
#!    a948144..547e622  main       -> origin/main
#! hint: You have divergent branches and need to specify how to reconcile them.
#! hint: You can do so by running one of the following commands sometime before
#! hint: your next pull:
#!$'hint: \n'
#! hint:   git config pull.rebase false  # merge
#! hint:   git config pull.rebase true   # rebase
#! hint:   git config pull.ff only       # fast-forward only
#!$'hint: \n'
#! hint: You can replace "git config" with "git config --global" to set a default
#! hint: preference for all repositories. You can also pass --rebase, --no-rebase,
#! hint: or --ff-only on the command line to override the configured default per
#! hint: invocation.
#! fatal: Need to specify how to reconcile divergent branches.
#! fatal: Not possible to fast-forward, aborting.
#! There is no tracking information for the current branch.
#! Please specify which branch you want to merge with.
#! See git-pull(1) for details.
#!
#!     git pull <remote> <branch>
#!
#! If you wish to set tracking information for this branch you can do so with:
#!
#!     git branch --set-upstream-to=origin/<branch> t
#!
#? 1

### a push that would lose commits is refused, unless forced
export GIT_{AUTHOR,COMMITTER}_{NAME='Ann Lee',EMAIL=ann@example.com,DATE='1700000000 +0100'}; git init -qb main r; cd r
seq 20 > a; echo b > b; mkdir d; echo c > d/c; git add .; git commit -qm first
git clone -q --bare . ../o.git; git remote add origin ../o.git; git push -qu origin main; git clone -q ../o.git ../c; git -C ../c commit -q --allow-empty -m theirs; git -C ../c push -q; git commit -q --allow-empty -m ours
git push; echo $?; git push --force-with-lease; git fetch -q; git push; git push -n -f; git push --force-with-lease; git status -sb
#> 1
#> ## main...origin/main
#! To ../o.git
#!  ! [rejected]        main -> main (fetch first)
#! error: failed to push some refs to '../o.git'
#! hint: Updates were rejected because the remote contains work that you do
#! hint: not have locally. This is usually caused by another repository pushing
#! hint: to the same ref. You may want to first integrate the remote changes
#! hint: (e.g., 'git pull ...') before pushing again.
#! hint: See the 'Note about fast-forwards' in 'git push --help' for details.
#! To ../o.git
#!  ! [rejected]        main -> main (stale info)
#! error: failed to push some refs to '../o.git'
#! To ../o.git
#!  ! [rejected]        main -> main (non-fast-forward)
#! error: failed to push some refs to '../o.git'
#! hint: Updates were rejected because the tip of your current branch is behind
#! hint: its remote counterpart. Integrate the remote changes (e.g.
#! hint: 'git pull ...') before pushing again.
#! hint: See the 'Note about fast-forwards' in 'git push --help' for details.
#! To ../o.git
#!  + 4cb67c3...478a08b main -> main (forced update)
#! To ../o.git
#!  + 4cb67c3...478a08b main -> main (forced update)

### a shallow clone can be deepened
export GIT_{AUTHOR,COMMITTER}_{NAME='Ann Lee',EMAIL=ann@example.com,DATE='1700000000 +0100'}; git init -qb main r; cd r
seq 20 > a; echo b > b; mkdir d; echo c > d/c; git add .; git commit -qm first
for i in 1 2 3; do git commit -q --allow-empty -m $i; done; git branch x; git clone -q --depth 1 "file://$PWD" ../c; cd ../c; git log --oneline --decorate; git branch -r; git fetch -q --depth 2; git log --oneline; git fetch -q --unshallow; git log --oneline; git rev-parse --is-shallow-repository
#> 257b25e (grafted, HEAD -> main, origin/main, origin/HEAD) 3
#>   origin/HEAD -> origin/main
#>   origin/main
#> 257b25e 3
#> c6d441f 2
#> 257b25e 3
#> c6d441f 2
#> ac8c804 1
#> ec0d95e first
#> false

### annotated tags can follow a push, and stale branches be pruned
export GIT_{AUTHOR,COMMITTER}_{NAME='Ann Lee',EMAIL=ann@example.com,DATE='1700000000 +0100'}; git init -qb main r; cd r
seq 20 > a; echo b > b; mkdir d; echo c > d/c; git add .; git commit -qm first
git branch x; git clone -q --bare . ../o.git; git remote add origin ../o.git; git remote update; git commit -q --allow-empty -m two; git tag light; git tag -am v v1; git push --follow-tags origin main; git -C ../o.git branch -D x; git remote prune origin
#> Deleted branch x (was ec0d95e).
#> Pruning origin
#> URL: ../o.git
#>  * [pruned] origin/x
#! From ../o
#!  * [new branch]      main       -> origin/main
#!  * [new branch]      x          -> origin/x
#! To ../o.git
#!    ec0d95e..4a44068  main -> main
#!  * [new tag]         v1 -> v1

### a remote's branch is checked out by its name alone
export GIT_{AUTHOR,COMMITTER}_{NAME='Ann Lee',EMAIL=ann@example.com,DATE='1700000000 +0100'}; git init -qb main r; cd r
seq 20 > a; echo b > b; mkdir d; echo c > d/c; git add .; git commit -qm first
git branch x; git clone -q . ../c; cd ../c; git checkout x 2>&1; git checkout -b f origin/main 2>&1; git push; git reflog origin/HEAD
#> Switched to a new branch 'x'
#> branch 'x' set up to track 'origin/x'.
#> Switched to a new branch 'f'
#> branch 'f' set up to track 'origin/main'.
#> ec0d95e refs/remotes/origin/HEAD@{0}: clone: from /home/user/r/.
#! fatal: The upstream branch of your current branch does not match
#! the name of your current branch.  To push to the upstream branch
#! on the remote, use
#!
#!     git push origin HEAD:main
#!
#! To push to the branch of the same name on the remote, use
#!
#!     git push origin HEAD
#!
#! To choose either option permanently, see push.default in 'git help config'.
#!
#! To avoid automatically configuring an upstream branch when its name
#! won't match the local branch, see option 'simple' of branch.autoSetupMerge
#! in 'git help config'.
#!
