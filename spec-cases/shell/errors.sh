### lines before a syntax error run
echo one
if then
echo never
#> one
#! bash: -c: line 2: syntax error near unexpected token `then'
#! bash: -c: line 2: `if then'
#? 2

### nothing on the line of a syntax error runs
echo one; if then
#! bash: -c: line 1: syntax error near unexpected token `then'
#! bash: -c: line 1: `echo one; if then'
#? 2

### nothing in a compound command with a syntax error runs
{
  echo never
  done
}
#! bash: -c: line 3: syntax error near unexpected token `done'
#! bash: -c: line 3: `  done'
#? 2

### an unfinished command is reported at the end of the script
echo one
if true; then
  echo never
#> one
#! bash: -c: line 4: syntax error: unexpected end of file
#? 2

### an unclosed quote is reported where it opened
echo one
echo "two
three
#> one
#! bash: -c: line 2: unexpected EOF while looking for matching `"'
#? 2

### each unclosed form names its closer
for text in "echo 'a" 'echo `a' 'echo $(a' 'echo ${a' 'echo $((1' 'a=(1'; do bash -c "$text"; done
#! bash: -c: line 1: unexpected EOF while looking for matching `''
#! bash: -c: line 1: unexpected EOF while looking for matching ``'
#! bash: -c: line 2: unexpected EOF while looking for matching `)'
#! bash: -c: line 1: unexpected EOF while looking for matching `}'
#! bash: -c: line 1: unexpected EOF while looking for matching `)'
#! bash: -c: line 1: unexpected EOF while looking for matching `)'
#? 1

### a stray operator is named
for text in '; a' 'a ;; b' 'a && || b' '| a' 'a & ; b' ')'; do bash -c "$text"; done
#! bash: -c: line 1: syntax error near unexpected token `;'
#! bash: -c: line 1: `; a'
#! bash: -c: line 1: syntax error near unexpected token `;;'
#! bash: -c: line 1: `a ;; b'
#! bash: -c: line 1: syntax error near unexpected token `||'
#! bash: -c: line 1: `a && || b'
#! bash: -c: line 1: syntax error near unexpected token `|'
#! bash: -c: line 1: `| a'
#! bash: -c: line 1: syntax error near unexpected token `;'
#! bash: -c: line 1: `a & ; b'
#! bash: -c: line 1: syntax error near unexpected token `)'
#! bash: -c: line 1: `)'
#? 2

### a redirection needs a target
echo >
#! bash: -c: line 1: syntax error near unexpected token `newline'
#! bash: -c: line 1: `echo >'
#? 2

### a body may not be empty
for text in '{ }' '( )' 'if a; then fi' 'while a; do done' 'f() a'; do bash -c "$text"; done
#! bash: -c: line 1: syntax error near unexpected token `}'
#! bash: -c: line 1: `{ }'
#! bash: -c: line 1: syntax error near unexpected token `)'
#! bash: -c: line 1: `( )'
#! bash: -c: line 1: syntax error near unexpected token `fi'
#! bash: -c: line 1: `if a; then fi'
#! bash: -c: line 1: syntax error near unexpected token `done'
#! bash: -c: line 1: `while a; do done'
#! bash: -c: line 1: syntax error near unexpected token `a'
#! bash: -c: line 1: `f() a'
#? 2

### a closing brace needs a separator before it
{ echo a }
#! bash: -c: line 2: syntax error: unexpected end of file
#? 2

### a parenthesis cannot be in an argument
echo f(x)
#! bash: -c: line 1: syntax error near unexpected token `('
#! bash: -c: line 1: `echo f(x)'
#? 2

### a syntax error in a substitution stops the whole line
echo never; echo $(fi)
#! bash: -c: line 1: syntax error near unexpected token `fi'
#! bash: -c: line 1: `echo never; echo $(fi)'
#? 127

### a syntax error in backticks fails only the substitution
echo "a`fi`b"; echo $?
#> ab
#> 0
#! bash: command substitution: line 1: syntax error near unexpected token `fi'
#! bash: command substitution: line 1: `fi'

### a malformed [[ is a syntax error
for text in '[[ a b ]]' '[[ -f ]]' '[[ a == ]]' '[[ ( a ]]'; do bash -c "$text"; done
#! bash: -c: line 1: conditional binary operator expected
#! bash: -c: line 1: unexpected argument `]]' to conditional unary operator
#! bash: -c: line 1: unexpected argument `]]' to conditional binary operator
#! bash: -c: line 1: unexpected token `]]', expected `)'
#? 2
#~ Bash 5.2.15 gives up on the script with status 0, which hides the error from the caller.

### a syntax error in eval fails only eval
eval 'echo one
fi'; echo $?
#> one
#> 2
#! bash: eval: line 3: syntax error near unexpected token `fi'
#! bash: eval: line 3: `fi'

### a syntax error in a sourced file fails only source
printf 'echo one\nfi\necho never\n' > s; . ./s; echo $?
#> one
#> 2
#! ./s: line 2: syntax error near unexpected token `fi'
#! ./s: line 2: `fi'

### an arithmetic error drops the rest of its line
echo $((1/0)); echo same line
echo "next $?"
#> next 1
#! bash: line 1: 1/0: division by 0 (error token is "0")

### an expansion error unwinds functions and loops
f() { echo $((1/0)); echo never; }
for v in 1 2; do f; echo never; done
echo "next $?"
#> next 1
#! environment: line 1: 1/0: division by 0 (error token is "0")

### an expansion error ends only its subshell
(echo $((1/0)); echo never); echo $?; v=$(: ${u?}; echo never); echo "$? [$v]"
#> 1
#> 1 []
#! bash: line 1: 1/0: division by 0 (error token is "0")
#! bash: line 1: u: parameter not set

### a required parameter ends the shell
echo ${u?}
echo never
#! bash: line 1: u: parameter not set
#? 127

### messages give the line of the command

nope1
if true; then
  nope2 a \
    b
fi
cat <<END > /dev/null
text
END
cd nope3
#! bash: line 2: nope1: command not found
#! bash: line 4: nope2: command not found
#! bash: line 10: cd: nope3: No such file or directory
#? 1

### messages name the script or the sourced file
printf '\nnope\nf() {\n  cd nope\n}\n' > lib; printf '. ./lib\nf\n: ${u?}\n' > job; bash job
#! ./lib: line 2: nope: command not found
#! ./lib: line 4: cd: nope: No such file or directory
#! job: line 3: u: parameter not set
#? 1

### a script file reports a syntax error under its name
printf 'echo one\ndone\n' > job; bash job
#> one
#! job: line 2: syntax error near unexpected token `done'
#! job: line 2: `done'
#? 2

### CRLF line ends show in the syntax error
printf 'if true; then\r\n  echo a\r\nfi\r\n' > job; bash job; printf 'for v in a; do\r\n' > job; bash job
#! job: line 4: syntax error: unexpected end of file
#! job: line 1: syntax error near unexpected token `$'do\r''
#!$'job: line 1: `for v in a; do\r\'\n'
#? 2
