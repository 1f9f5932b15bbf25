# Branches, and moving between them: branch, checkout, switch, restore and reset.

### branches are made, listed, renamed and deleted
export GIT_{AUTHOR,COMMITTER}_{NAME='Ann Lee',EMAIL=ann@example.com,DATE='1700000000 +0100'}; git init -qb main r; cd r
seq 20 > a; echo b > b; mkdir d; echo c > d/c; git add .; git commit -qm first
git branch x; git branch x; git branch 'a..b'; git branch y nope; git branch x/y; git switch -qc topic; git commit -q --allow-empty -m two; git branch; git branch -v; git branch --merged main; git branch --contains; git branch --list 't*' --format='%(refname:short)'
git branch -d topic; git switch -q main; git branch -d topic x nope; echo $?; git branch -D topic; git branch -m trunk; git branch --show-current; git branch -f trunk; git reflog
#>   main
#> * topic
#>   x
#>   main  ec0d95e first
#> * topic 4a44068 two
#>   x     ec0d95e first
#>   main
#>   x
#> * topic
#> topic
#> Deleted branch x (was ec0d95e).
#> 1
#> Deleted branch topic (was 4a44068).
#> trunk
#> ec0d95e HEAD@{0}: Branch: renamed refs/heads/main to refs/heads/trunk
#> ec0d95e HEAD@{2}: checkout: moving from topic to main
#> 4a44068 HEAD@{3}: commit: two
#> ec0d95e HEAD@{4}: checkout: moving from main to topic
#> ec0d95e HEAD@{5}: commit (initial): first
#! fatal: a branch named 'x' already exists
#! fatal: 'a..b' is not a valid branch name
#! fatal: not a valid object name: 'nope'
#! fatal: cannot lock ref 'refs/heads/x/y': 'refs/heads/x' exists; cannot create 'refs/heads/x/y'
#! error: Cannot delete branch 'topic' checked out at '/home/user/r'
#! error: The branch 'topic' is not fully merged.
#! If you are sure you want to delete it, run 'git branch -D topic'.
#! error: branch 'nope' not found.
#! fatal: cannot force update the branch 'trunk' checked out at '/home/user/r'

### checkout and switch say where they went
export GIT_{AUTHOR,COMMITTER}_{NAME='Ann Lee',EMAIL=ann@example.com,DATE='1700000000 +0100'}; git init -qb main r; cd r
seq 20 > a; echo b > b; mkdir d; echo c > d/c; git add .; git commit -qm first
git checkout -b x; git checkout x; git checkout main; git switch -; git switch -c y main; git checkout -B x; git switch -C x; git checkout nope; git switch nope; git switch HEAD; git checkout -b x; git switch; git reflog
#> ec0d95e HEAD@{0}: checkout: moving from x to x
#> ec0d95e HEAD@{1}: branch: Reset to HEAD
#> ec0d95e HEAD@{2}: checkout: moving from y to x
#> ec0d95e HEAD@{3}: checkout: moving from x to y
#> ec0d95e HEAD@{4}: checkout: moving from main to x
#> ec0d95e HEAD@{5}: checkout: moving from x to main
#> ec0d95e HEAD@{6}: checkout: moving from x to x
#> ec0d95e HEAD@{7}: checkout: moving from main to x
#> ec0d95e HEAD@{8}: commit (initial): first
#! Switched to a new branch 'x'
#! Already on 'x'
#! Switched to branch 'main'
#! Switched to branch 'x'
#! Switched to a new branch 'y'
#! Switched to and reset branch 'x'
#! Reset branch 'x'
#! error: pathspec 'nope' did not match any file(s) known to git
#! fatal: invalid reference: nope
#! fatal: a branch is expected, got 'refs/heads/x'
#! hint: If you want to detach HEAD at the commit, try again with the --detach option.
#! fatal: a branch named 'x' already exists
#! fatal: missing branch or commit argument

### a detached HEAD is explained, and so are commits left behind
export GIT_{AUTHOR,COMMITTER}_{NAME='Ann Lee',EMAIL=ann@example.com,DATE='1700000000 +0100'}; git init -qb main r; cd r
seq 20 > a; echo b > b; mkdir d; echo c > d/c; git add .; git commit -qm first
git tag v1; git checkout v1; git status; git branch; git commit --allow-empty -m lost; git status -sb; git status; git checkout main; git switch --detach HEAD; git switch main
#> HEAD detached at v1
#> nothing to commit, working tree clean
#> * (HEAD detached at v1)
#>   main
#> [detached HEAD c65f20c] lost
#> ## HEAD (no branch)
#> HEAD detached from v1
#> nothing to commit, working tree clean
#! Note: switching to 'v1'.
#!
#! You are in 'detached HEAD' state. You can look around, make experimental
#! changes and commit them, and you can discard any commits you make in this
#! state without impacting any branches by switching back to a branch.
#!
#! If you want to create a new branch to retain commits you create, you may
#! do so (now or later) by using -c with the switch command. Example:
#!
#!   git switch -c <new-branch-name>
#!
#! Or undo this operation with:
#!
#!   git switch -
#!
#! Turn off this advice by setting config variable advice.detachedHead to false
#!
#! HEAD is now at ec0d95e first
#! Warning: you are leaving 1 commit behind, not connected to
#! any of your branches:
#!
#!   c65f20c lost
#!
#! If you want to keep it by creating a new branch, this may be a good time
#! to do so with:
#!
#!  git branch <new-branch-name> c65f20c
#!
#! Switched to branch 'main'
#! HEAD is now at ec0d95e first
#! Switched to branch 'main'

### local changes come along, unless they would be overwritten
export GIT_{AUTHOR,COMMITTER}_{NAME='Ann Lee',EMAIL=ann@example.com,DATE='1700000000 +0100'}; git init -qb main r; cd r
seq 20 > a; echo b > b; mkdir d; echo c > d/c; git add .; git commit -qm first
git switch -qc x; echo x >> a; echo n > n; git add .; git commit -qm x; git switch -q main; echo mine >> b; git switch x; git switch main
echo mine >> a; echo mine > n; git switch x; echo $?; git add a; git checkout x; tail -n1 a n; git checkout -f x; git status -s
#> M	b
#> M	b
#> 1
#> ==> a <==
#> mine
#>
#> ==> n <==
#> mine
#! Switched to branch 'x'
#! Switched to branch 'main'
#! error: Your local changes to the following files would be overwritten by checkout:
#! 	a
#! Please commit your changes or stash them before you switch branches.
#! error: The following untracked working tree files would be overwritten by checkout:
#! 	n
#! Please move or remove them before you switch branches.
#! Aborting
#! error: Your local changes to the following files would be overwritten by checkout:
#! 	a
#! Please commit your changes or stash them before you switch branches.
#! error: The following untracked working tree files would be overwritten by checkout:
#! 	n
#! Please move or remove them before you switch branches.
#! Aborting
#! Switched to branch 'x'

### an untracked folder is not replaced by a file
export GIT_{AUTHOR,COMMITTER}_{NAME='Ann Lee',EMAIL=ann@example.com,DATE='1700000000 +0100'}; git init -qb main r; cd r
seq 20 > a; echo b > b; mkdir d; echo c > d/c; git add .; git commit -qm first
git switch -qc x; echo f > f; git add f; git commit -qm f; git switch -q main; mkdir f; echo mine > f/g; git switch x; cat f/g
#> mine
#! error: Updating the following directories would lose untracked files in them:
#! 	f
#!
#! Aborting

### checkout brings back files
export GIT_{AUTHOR,COMMITTER}_{NAME='Ann Lee',EMAIL=ann@example.com,DATE='1700000000 +0100'}; git init -qb main r; cd r
seq 20 > a; echo b > b; mkdir d; echo c > d/c; git add .; git commit -qm first
echo x >> a; git commit -qam two; echo y >> a; rm -r d; git checkout a; git checkout -- d; git checkout HEAD~ a; git status -s; git checkout HEAD -- .; git checkout .; git checkout -- nope; git checkout nope -- a; git status -s
#> M  a
#! Updated 1 path from the index
#! Updated 1 path from ba12631
#! Updated 0 paths from the index
#! error: pathspec 'nope' did not match any file(s) known to git
#! fatal: invalid reference: nope

### restore works on the files, the index or both
export GIT_{AUTHOR,COMMITTER}_{NAME='Ann Lee',EMAIL=ann@example.com,DATE='1700000000 +0100'}; git init -qb main r; cd r
seq 20 > a; echo b > b; mkdir d; echo c > d/c; git add .; git commit -qm first
echo x >> a; echo n > n; git add .; echo y >> a; git restore a; tail -1 a; git restore --staged .; git status -s; git add .; git restore -SW .; git status -s; git rm -q b; git commit -qm gone; git restore -s HEAD~ b; git restore nope; git restore; git status -s
#> x
#>  M a
#> ?? n
#> ?? b
#! error: pathspec 'nope' did not match any file(s) known to git
#! fatal: you must specify path(s) to restore

### an orphan branch starts with no history
export GIT_{AUTHOR,COMMITTER}_{NAME='Ann Lee',EMAIL=ann@example.com,DATE='1700000000 +0100'}; git init -qb main r; cd r
seq 20 > a; echo b > b; mkdir d; echo c > d/c; git add .; git commit -qm first
git checkout --orphan o; git status -s; git commit -m root; git switch --orphan p; ls; git status
#> A  a
#> A  b
#> A  d/c
#> [o (root-commit) d27d1ea] root
#>  3 files changed, 22 insertions(+)
#>  create mode 100644 a
#>  create mode 100644 b
#>  create mode 100644 d/c
#> On branch p
#>
#> No commits yet
#>
#> nothing to commit (create/copy files and use "git add" to track)
#! Switched to a new branch 'o'
#! Switched to a new branch 'p'

### reset has three depths, and takes paths
export GIT_{AUTHOR,COMMITTER}_{NAME='Ann Lee',EMAIL=ann@example.com,DATE='1700000000 +0100'}; git init -qb main r; cd r
seq 20 > a; echo b > b; mkdir d; echo c > d/c; git add .; git commit -qm first
echo x >> a; echo n > n; git add .; git commit -qm two; git reset --soft HEAD~; git status -s; git reset n; git reset; git reset --hard ORIG_HEAD; git reset --hard 'HEAD@{3}'; git reset HEAD~ -- a; git status -s; git reset --hard a; git reset nope; git reflog
#> M  a
#> A  n
#> Unstaged changes after reset:
#> M	a
#> HEAD is now at ec0d95e first
#> HEAD is now at 9137481 two
#> Unstaged changes after reset:
#> M	a
#> MM a
#> 9137481 HEAD@{0}: reset: moving to HEAD@{3}
#> ec0d95e HEAD@{1}: reset: moving to ORIG_HEAD
#> ec0d95e HEAD@{2}: reset: moving to HEAD
#> ec0d95e HEAD@{3}: reset: moving to HEAD~
#> 9137481 HEAD@{4}: commit: two
#> ec0d95e HEAD@{5}: commit (initial): first
#! fatal: Cannot do hard reset with paths.
#! fatal: ambiguous argument 'nope': unknown revision or path not in the working tree.
#! Use '--' to separate paths from revisions, like this:
#! 'git <command> [<revision>...] -- [<file>...]'

### reset --keep and --merge refuse to lose changes
export GIT_{AUTHOR,COMMITTER}_{NAME='Ann Lee',EMAIL=ann@example.com,DATE='1700000000 +0100'}; git init -qb main r; cd r
seq 20 > a; echo b > b; mkdir d; echo c > d/c; git add .; git commit -qm first
echo x >> a; git commit -qam two; echo mine >> a; git reset --keep HEAD~; echo $?; git reset --merge HEAD~; git checkout -q a; echo mine >> b; git reset --keep HEAD~; git status -s
#> 128
#>  M b
#! error: Entry 'a' not uptodate. Cannot merge.
#! fatal: Could not reset index file to revision 'HEAD~'.
#! error: Entry 'a' not uptodate. Cannot merge.
#! fatal: Could not reset index file to revision 'HEAD~'.

### a branch can follow a local one
export GIT_{AUTHOR,COMMITTER}_{NAME='Ann Lee',EMAIL=ann@example.com,DATE='1700000000 +0100'}; git init -qb main r; cd r
seq 20 > a; echo b > b; mkdir d; echo c > d/c; git add .; git commit -qm first
git checkout -t -b x main; git commit -q --allow-empty -m two; git status; git branch -vv; git branch --unset-upstream; git branch -u nope; git branch -u main; git rev-parse --abbrev-ref '@{u}'
#> branch 'x' set up to track 'main'.
#> On branch x
#> Your branch is ahead of 'main' by 1 commit.
#>   (use "git push" to publish your local commits)
#>
#> nothing to commit, working tree clean
#>   main ec0d95e first
#> * x    4a44068 [main: ahead 1] two
#> branch 'x' set up to track 'main'.
#> main
#! Switched to a new branch 'x'
#! fatal: the requested upstream branch 'nope' does not exist
#!$'hint: \n'
#! hint: If you are planning on basing your work on an upstream
#! hint: branch that already exists at the remote, you may need to
#! hint: run "git fetch" to retrieve it.
#!$'hint: \n'
#! hint: If you are planning to push out a new local branch that
#! hint: will track its remote counterpart, you may want to use
#! hint: "git push -u" to set the upstream config as you push.
#! hint: Disable this message with "git config advice.setUpstreamFailure false"

### a file that has taken a tracked folder's place is not overwritten
export GIT_{AUTHOR,COMMITTER}_{NAME='Ann Lee',EMAIL=ann@example.com,DATE='1700000000 +0100'}; git init -qb main r; cd r
seq 20 > a; echo b > b; mkdir d; echo c > d/c; git add .; git commit -qm first
git switch -qc x; echo x >> d/c; git commit -qam x; git switch -q main; rm -r d; echo mine > d; git switch x; git merge x; git reset --keep x; cat d
#> Updating ec0d95e..852e74f
#> mine
#! error: Your local changes to the following files would be overwritten by checkout:
#! 	d/c
#! Please commit your changes or stash them before you switch branches.
#! Aborting
#! error: Your local changes to the following files would be overwritten by merge:
#! 	d/c
#! Please commit your changes or stash them before you merge.
#! Aborting
#! error: Entry 'd/c' not uptodate. Cannot merge.
#! fatal: Could not reset index file to revision 'x'.
