# Making and finding a repository, and its settings.

### init explains the branch's name once, and can be run again
git init r; git init r; git init --bare -b trunk b.git; cat r/.git/HEAD r/.git/config b.git/config; git -C r status
#> Initialized empty Git repository in /home/user/r/.git/
#> Reinitialized existing Git repository in /home/user/r/.git/
#> Initialized empty Git repository in /home/user/b.git/
#> ref: refs/heads/master
#> [core]
#> 	repositoryformatversion = 0
#> 	filemode = true
#> 	bare = false
#> 	logallrefupdates = true
#> [core]
#> 	repositoryformatversion = 0
#> 	filemode = true
#> 	bare = true
#> On branch master
#>
#> No commits yet
#>
#> nothing to commit (create/copy files and use "git add" to track)
#! hint: Using 'master' as the name for the initial branch. This default branch name
#! hint: is subject to change. To configure the initial branch name to use in all
#! hint: of your new repositories, which will suppress this warning, call:
#!$'hint: \n'
#! hint: 	git config --global init.defaultBranch <name>
#!$'hint: \n'
#! hint: Names commonly chosen instead of 'master' are 'main', 'trunk' and
#! hint: 'development'. The just-created branch can be renamed via this command:
#!$'hint: \n'
#! hint: 	git branch -m <name>

### outside a repository, commands say so
git status; echo $?; git -C nope log; echo $?; git --version; git config user.name x; echo $?; git config user.name; echo $?
#> 128
#> 128
#> git version 2.39.5
#> 128
#> 1
#! fatal: not a git repository (or any of the parent directories): .git
#! fatal: cannot change to 'nope': No such file or directory
#! fatal: not in a git directory

### config reads, writes and removes
git init -qb main; git config --global user.name 'Zoë  X'; git config user.email z@example.com; git config --add a.B.c 1; git config --add a.B.c ' two#'
git config a.B.c; git config --get-all a.B.c; git config a.B.c 3; echo $?; git config --list; git config --get-regexp '^user'
git config --unset user.email; git config --unset user.email; echo $?; git config --unset-all a.B.c; git config nodot; echo $?
git config --bool x.y yes; git config --default 2k --int x.z; git config --show-origin x.y; git config --remove-section x; cat .git/config ~/.gitconfig
#>  two#
#> 1
#>  two#
#> 5
#> user.name=Zoë  X
#> core.repositoryformatversion=0
#> core.filemode=true
#> core.bare=false
#> core.logallrefupdates=true
#> user.email=z@example.com
#> a.B.c=1
#> a.B.c= two#
#> user.name Zoë  X
#> user.email z@example.com
#> 5
#> 1
#> 2048
#> file:.git/config	true
#> [core]
#> 	repositoryformatversion = 0
#> 	filemode = true
#> 	bare = false
#> 	logallrefupdates = true
#> [user]
#> 	name = Zoë  X
#! warning: a.B.c has multiple values
#! error: cannot overwrite multiple values with a single value
#!        Use a regexp, --add or --replace-all to change a.B.c.
#! error: key does not contain a section: nodot

### a commit needs an identity, which -c can give
git init -qb main; export GIT_{AUTHOR,COMMITTER}_DATE=2024-02-03T04:05:06Z; echo > a; git add a
git -c user.name=Bo -c user.email=bo@example.com commit -m one; git log --format=fuller
#> [main (root-commit) aaa9266] one
#>  1 file changed, 1 insertion(+)
#>  create mode 100644 a
#> commit aaa92667b87ec1fe683239ba93db82cb9ecdff46
#> Author:     Bo <bo@example.com>
#> AuthorDate: Sat Feb 3 04:05:06 2024 +0000
#> Commit:     Bo <bo@example.com>
#> CommitDate: Sat Feb 3 04:05:06 2024 +0000
#>
#>     one

### aliases expand, with their quotes
export GIT_{AUTHOR,COMMITTER}_{NAME='Ann Lee',EMAIL=ann@example.com,DATE='1700000000 +0100'}; git init -qb main r; cd r
seq 20 > a; echo b > b; mkdir d; echo c > d/c; git add .; git commit -qm first
git config alias.l "log --format='%h: %s'"; git config alias.ll 'l -1'; git ll; git -C d l
#> ec0d95e: first
#> ec0d95e: first

### rev-parse finds objects and places
export GIT_{AUTHOR,COMMITTER}_{NAME='Ann Lee',EMAIL=ann@example.com,DATE='1700000000 +0100'}; git init -qb main r; cd r
seq 20 > a; echo b > b; mkdir d; echo c > d/c; git add .; git commit -qm first
git commit -q --allow-empty -m two; git commit -q --allow-empty -m three; git tag -am v v1 HEAD~
git rev-parse HEAD~2 HEAD^ v1 'v1^{}' HEAD:d/c 'HEAD^{tree}' :a '@{1}' main~2..v1 ':/two'; git rev-parse --short HEAD; git rev-parse --abbrev-ref HEAD
git rev-parse HEAD~3; echo $?; git rev-parse --verify -q nope; echo $?; git rev-parse --verify nope; git rev-parse --git-dir --show-toplevel
cd d; git rev-parse --show-prefix --show-cdup --git-dir --is-inside-work-tree --is-bare-repository; git rev-parse '@{u}'
#> ec0d95ea104a1448800ef4d42cc92bb689cc49ca
#> 4a4406871a260ee3d0338db97d2fbd2a9f381b9f
#> 7f185bb9f69f412bee04049e3ea7e34358e9c6c5
#> 4a4406871a260ee3d0338db97d2fbd2a9f381b9f
#> f2ad6c76f0115a6ba5b00456a849810e7ec0af20
#> ba12631d4b191657ba24b9e8b33a78196aed2f16
#> 0ff3bbb9c8bba2291654cd64067fa417ff54c508
#> 4a4406871a260ee3d0338db97d2fbd2a9f381b9f
#> 7f185bb9f69f412bee04049e3ea7e34358e9c6c5
#> ^ec0d95ea104a1448800ef4d42cc92bb689cc49ca
#> 4a4406871a260ee3d0338db97d2fbd2a9f381b9f
#> 85fcc1d
#> main
#> HEAD~3
#> 128
#> 1
#> .git
#> /home/user/r
#> d/
#> ../
#> /home/user/r/.git
#> true
#> false
#! fatal: ambiguous argument 'HEAD~3': unknown revision or path not in the working tree.
#! Use '--' to separate paths from revisions, like this:
#! 'git <command> [<revision>...] -- [<file>...]'
#! fatal: Needed a single revision
#! fatal: no upstream configured for branch 'main'
#? 128

### plumbing shows objects and refs
export GIT_{AUTHOR,COMMITTER}_{NAME='Ann Lee',EMAIL=ann@example.com,DATE='1700000000 +0100'}; git init -qb main r; cd r
seq 20 > a; echo b > b; mkdir d; echo c > d/c; git add .; git commit -qm first
git tag -am note v1; git cat-file -p HEAD; git cat-file -p 'HEAD^{tree}'; git cat-file -t v1; git cat-file -s HEAD:a; git cat-file tag v1; git cat-file -e HEAD:x; echo $?
git ls-tree HEAD; git ls-tree -r -l HEAD; git ls-tree HEAD d/; git ls-tree -rt --name-only HEAD; git ls-tree -d HEAD; git -C d ls-tree HEAD; git hash-object a; echo x | git hash-object --stdin
git show-ref; git for-each-ref; git for-each-ref --format='%(refname:short) %(subject) %(*objectname) %(creatordate:short)' refs/tags; git symbolic-ref --short HEAD
#> tree ba12631d4b191657ba24b9e8b33a78196aed2f16
#> author Ann Lee <ann@example.com> 1700000000 +0100
#> committer Ann Lee <ann@example.com> 1700000000 +0100
#>
#> first
#> 100644 blob 0ff3bbb9c8bba2291654cd64067fa417ff54c508	a
#> 100644 blob 61780798228d17af2d34fce4cfbdf35556832472	b
#> 040000 tree 1933da329284aca10dab8dc2fdd54213acd39be5	d
#> tag
#> 51
#> object ec0d95ea104a1448800ef4d42cc92bb689cc49ca
#> type commit
#> tag v1
#> tagger Ann Lee <ann@example.com> 1700000000 +0100
#>
#> note
#> 128
#> 100644 blob 0ff3bbb9c8bba2291654cd64067fa417ff54c508	a
#> 100644 blob 61780798228d17af2d34fce4cfbdf35556832472	b
#> 040000 tree 1933da329284aca10dab8dc2fdd54213acd39be5	d
#> 100644 blob 0ff3bbb9c8bba2291654cd64067fa417ff54c508      51	a
#> 100644 blob 61780798228d17af2d34fce4cfbdf35556832472       2	b
#> 100644 blob f2ad6c76f0115a6ba5b00456a849810e7ec0af20       2	d/c
#> 100644 blob f2ad6c76f0115a6ba5b00456a849810e7ec0af20	d/c
#> a
#> b
#> d
#> d/c
#> 040000 tree 1933da329284aca10dab8dc2fdd54213acd39be5	d
#> 100644 blob f2ad6c76f0115a6ba5b00456a849810e7ec0af20	c
#> 0ff3bbb9c8bba2291654cd64067fa417ff54c508
#> 587be6b4c3f93f93c489c0111bba5596147a26cb
#> ec0d95ea104a1448800ef4d42cc92bb689cc49ca refs/heads/main
#> 8ed5f495786de03149550d7c73ad82ee4eb88424 refs/tags/v1
#> ec0d95ea104a1448800ef4d42cc92bb689cc49ca commit	refs/heads/main
#> 8ed5f495786de03149550d7c73ad82ee4eb88424 tag	refs/tags/v1
#> v1 note ec0d95ea104a1448800ef4d42cc92bb689cc49ca 2023-11-14
#> main
#! fatal: path 'x' does not exist in 'HEAD'

### includeIf of a missing file changes nothing
printf '[includeIf "gitdir:~/"]\n\tpath = absent\n[user]\n\tname = Ada\n' > .gitconfig; git init -q r; git -C r config user.name
#> Ada

### includeIf of a file that exists is refused
printf '[includeIf "gitdir:~/"]\n\tpath = work\n' > .gitconfig; printf '[user]\n\tname = Ada\n' > work; git config user.name
#~ The condition is not evaluated, and to skip the file could mean committing under the wrong name.
#! fatal: includeIf, in /home/user/.gitconfig, is not supported in this sandbox
#? 128

### replacement refs are refused, unless they are turned off
git init -q; mkdir .git/refs/replace; old=$(echo a | git hash-object -w --stdin)
echo b | git hash-object -w --stdin > id; mv id .git/refs/replace/$old
GIT_NO_REPLACE_OBJECTS=1 git cat-file -p $old; git cat-file -p $old
#~ To read past them would show another history than git does.
#> a
#! fatal: a repository with refs/replace/, unless GIT_NO_REPLACE_OBJECTS is set, is not supported in this sandbox
#? 128
