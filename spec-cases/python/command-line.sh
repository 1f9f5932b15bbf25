How a program reaches python3, and how it ends.

### -c with arguments
python3 -c 'import sys; print(sys.argv)' a 'b c' -x é日本😀
python -c 'print(__name__)'
#> ['-c', 'a', 'b c', '-x', 'é日本😀']
#> __main__

### a file, with its arguments and its neighbours
mkdir app; echo 'VALUE = 42' > app/settings.py
cat > app/main.py <<'E'
import sys, settings
print(sys.argv, __file__, settings.VALUE, sys.path[0])
E
python3 app/main.py one --two
#> ['app/main.py', 'one', '--two'] /home/user/app/main.py 42 /home/user/app

### a program on stdin
python3 <<'E'
print(sum(range(10)))
E
echo 'import sys; print(sys.argv)' | python3 - x y
#> 45
#> ['-', 'x', 'y']

### a shebang
printf '#!/usr/bin/env python3\nprint("hi")\n' > run; chmod +x run; ./run
#> hi

### a program from a process substitution
python3 <(echo 'print(6 * 7)')
#> 42

### -m runs a library module
echo '{"b":[1,2],"a":"é"}' | python3 -m json.tool --sort-keys
echo '{bad' | python3 -m json.tool; echo $?
echo hello | python3 -m base64
#> {
#>     "a": "\u00e9",
#>     "b": [
#>         1,
#>         2
#>     ]
#> }
#> 1
#> aGVsbG8K
#! Expecting property name enclosed in double quotes: line 1 column 2 (char 1)

### -m runs a package of the sandbox's
mkdir -p pkg; touch pkg/__init__.py; echo 'def f(): return 1' > pkg/util.py
echo 'from .util import f; print(f(), __package__)' > pkg/__main__.py
python3 -m pkg; ls pkg/__pycache__
PYTHONPATH=$PWD/pkg python3 -B -c 'import util; print(util.f())'
#> 1 pkg
#> __init__.cpython-314.pyc
#> __main__.cpython-314.pyc
#> util.cpython-314.pyc
#> 1

### exit statuses
for code in 'exit(3)' 'import sys; sys.exit("why")' 'raise SystemExit' 'import os; os._exit(7)' 'exit(257)'; do
  python3 -c "$code"; echo $?
done
#> 3
#> 1
#> 0
#> 7
#> 1
#! why

### a traceback
cat > t.py <<'E'
def ratio(row):
    return row["a"] / row["b"]

try:
    ratio({"a": 1, "b": 0})
except ZeroDivisionError as error:
    raise ValueError("bad row") from error
E
python3 t.py
#! Traceback (most recent call last):
#!   File "/home/user/t.py", line 5, in <module>
#!     ratio({"a": 1, "b": 0})
#!     ~~~~~^^^^^^^^^^^^^^^^^^
#!   File "/home/user/t.py", line 2, in ratio
#!     return row["a"] / row["b"]
#!            ~~~~~~~~~^~~~~~~~~~
#! ZeroDivisionError: division by zero
#!
#! The above exception was the direct cause of the following exception:
#!
#! Traceback (most recent call last):
#!   File "/home/user/t.py", line 7, in <module>
#!     raise ValueError("bad row") from error
#! ValueError: bad row
#? 1

### syntax and name errors
python3 -c 'print("a"'; python3 -c 'pritn(1)'; python3 -c 'import nothing_here'
#!   File "<string>", line 1
#!     print("a"
#!          ^
#! SyntaxError: '(' was never closed
#! Traceback (most recent call last):
#!   File "<string>", line 1, in <module>
#!     pritn(1)
#!     ^^^^^
#! NameError: name 'pritn' is not defined. Did you mean: 'print'?
#! Traceback (most recent call last):
#!   File "<string>", line 1, in <module>
#!     import nothing_here
#! ModuleNotFoundError: No module named 'nothing_here'
#? 1

### a missing script and a bad option
python3 nope.py; echo $?
python3 -Z; echo $?
python3 --version
#> 2
#> 2
#> Python 3.14.2
#! python3: can't open file '/home/user/nope.py': [Errno 2] No such file or directory
#! Unknown option: -Z
#! usage: python3 [option] ... [-c cmd | -m mod | file | -] [arg] ...
#! Try `python -h' for more information.

### options that change the run
python3 -O -c 'assert False; print(__debug__)'
python3 -I -S -c 'import sys, os; print(sys.flags.isolated, os.getgid())'
python3 -W error -c 'import warnings; warnings.warn("careful")' 2>&1 | tail -1
#> False
#> 1 1000
#> UserWarning: careful

### stdout is buffered in a pipe, unless -u
code='import sys; print("out"); print("err", file=sys.stderr)'
python3 -c "$code" 2>&1 | cat; python3 -u -c "$code" 2>&1 | cat
#> err
#> out
#> out
#> err

### a script with a BOM and CRLF, reading a file with no last newline
printf '\xef\xbb\xbfprint(open("d").readlines(), "é")\r\n' > s.py; printf 'a\r\nb' > d; python3 s.py
#> ['a\n', 'b'] é

### any byte passes through
printf '\0\377é' | python3 -c 'import sys; sys.stdout.buffer.write(sys.stdin.buffer.read()[::-1])' | od -An -tx1
touch $'\xff.txt'; X=$'\xfe' python3 -c 'import os, sys; print(ascii([os.listdir(), os.environ["X"], sys.argv[1]]))' $'\xfd'
#>  a9 c3 ff 00
#> [['\udcff.txt'], '\udcfe', '\udcfd']

### a reader that goes away
python3 -c 'while True: print("y" * 99)' 2>err | head -1 | wc -c; grep -m1 Error err
#> 100
#> BrokenPipeError: [Errno 32] Broken pipe

### input and the end of input
printf 'Ada\n' | python3 -c 'print("Hi", input("name? ")); input()'
#> name? Hi Ada
#! Traceback (most recent call last):
#!   File "<string>", line 1, in <module>
#!     print("Hi", input("name? ")); input()
#!                                   ~~~~~^^
#! EOFError: EOF when reading a line
#? 1

### atexit, and files left open
python3 -c 'import atexit; atexit.register(print, "bye"); f = open("o", "w"); f.write("kept\n")'; cat o
#> bye
#> kept

### deep recursion is an exception
python3 - <<'E'
import json, sys
class Endless:
    def __getattr__(self, name): return self.y
def depth(n): return depth(n + 1)
chain = None
for _ in range(1_000_000): chain = (chain,)
del chain
for attempt in (lambda: depth(0), lambda: json.loads("[" * 1_000_000), lambda: Endless().x):
    try: attempt()
    except RecursionError: print("RecursionError")
sys.setrecursionlimit(100_000)
from functools import cache
@cache
def total(n): return n and n + total(n - 1)
def plain(n): return n and n + plain(n - 1)
print(total(2000), plain(90_000))
E
#> RecursionError
#> RecursionError
#> RecursionError
#> 2001000 4050045000

### PYTHONHASHSEED fixes the hashes
a=$(PYTHONHASHSEED=1 python3 -c 'print(hash("a"))'); b=$(PYTHONHASHSEED=1 python3 -c 'print(hash("a"))')
[[ $a == "$b" ]] && echo same
#> same
