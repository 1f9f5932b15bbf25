### a failing command ends the shell with its status
set -e; echo a; (exit 3); echo never
#> a
#? 3

### conditions are exempt
set -e; if false; then :; elif false; then :; fi; while false; do :; done; until true; do :; done; echo alive
#> alive

### only the last command of a list counts
set -e; false && :; false || :; echo alive; true && false; echo never
#> alive
#? 1

### a negated command is exempt
set -e; ! true; ! { false; echo inside; }; echo alive
#> inside
#> alive

### the exemption reaches into functions and subshells
set -e; f() { false; echo on; }; if f; then :; fi; f || :; (set -e; false; echo sub) && :; f; echo never
#> on
#> on
#> sub
#? 1

### a group is not checked but a subshell is
set -e; { false && :; }; echo alive; (false && :); echo never
#> alive
#? 1

### a loop is not checked but a function call is
set -e; for v in 1; do false && :; done; echo alive; f() { false && :; }; f; echo never
#> alive
#? 1

### a pipeline fails by its last stage, or by any under pipefail
set -e; false | true; echo alive; set -o pipefail; false | true; echo never
#> alive
#? 1

### errexit holds inside a pipeline stage
set -e; { false; echo never; } | cat; echo alive
#> alive

### [[ and (( are checked
(set -e; [[ a == b ]]; echo never); echo $?; (set -e; i=0; ((i++)); echo never); echo $?
#> 1
#> 1

### a substitution turns errexit off
set -e; v=$(false; echo on); echo $v
#> on

### inherit_errexit keeps it on
set -e; shopt -s inherit_errexit; v=$(false; echo on); echo never
#? 1

### a bare assignment fails with its substitution, and local hides that
set -e; f() { local v=$(false); echo "alive$(false)"; v=$(exit 3); echo never; }; f
#> alive
#? 3

### a failed redirection is checked, on a group too
set -e; { :; } < nope; echo never
#! bash: line 1: nope: No such file or directory
#? 1

### a missing command is checked
set -e; nope; echo never
#! bash: line 1: nope: command not found
#? 127

### a failing job counts only when waited for
set -e; (exit 3) & echo alive; wait $!; echo never
#> alive
#? 3

### eval and source fail as commands
(set -e; eval 'false && :'; echo never); echo 'false; echo never' > s; (set -e; . ./s); echo $?
#> 1

### errexit set in a function stays set
f() { set -e; }; f; set +e; false; echo alive; f; false; echo never
#> alive
#? 1

### a child shell does not inherit errexit
set -e; bash -c 'false; echo child'; bash -ec 'false; echo never' || echo $?
#> child
#> 1

### nounset ends the shell at an unset variable
set -u; echo "${u-}${u:+x}$@$*"; echo $u
echo never
#>
#! bash: line 1: u: unbound variable
#? 127

### nounset covers parameters, elements, lengths and arithmetic
set -u; a=(); echo "ok${a[@]}"; (: $1); (: ${a[0]}); (: ${#u}); (: $((u + 1))); (: ${u%x}); (: $!)
#> ok
#! bash: line 1: $1: unbound variable
#! bash: line 1: a[0]: unbound variable
#! bash: line 1: u: unbound variable
#! bash: line 1: u: unbound variable
#! bash: line 1: u: unbound variable
#! bash: line 1: $!: unbound variable
#? 1
