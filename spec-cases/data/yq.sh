yq reads with jq's language, and an edit keeps everything that it does not touch.

### a scalar prints bare, and a collection as YAML
printf 'name: "web"\nports: [80, 443]\nenv:\n  - k: A\n    v: "1"\n' > s.yaml
yq .name s.yaml; yq .ports s.yaml; yq '.env[0]' s.yaml; yq .missing s.yaml
#> web
#> [80, 443]
#> k: A
#> v: "1"
#> null

### an edit in place keeps comments, order and quoting
cat > s.yaml <<'Y'
# the service
name: 'web' # short
# how many
replicas: 1
image:
  tag: "1.0" # pinned
Y
chmod 640 s.yaml
yq -i '.replicas = 3 | .image.tag = "2.0" | .image.pull = "always"' s.yaml
cat s.yaml; stat -c %a s.yaml
#> # the service
#> name: 'web' # short
#> # how many
#> replicas: 3
#> image:
#>   tag: "2.0" # pinned
#>   pull: always
#> 640

### a deletion takes its own comment along
printf 'a: 1 # one\n# about b\nb: 2\nc:\n  - x # first\n  - y # second\n' | yq 'del(.b) | del(.c[0])'
#> a: 1 # one
#> c:
#>   - y # second

### a failed edit leaves the file alone
echo 'a: 1' > f.yaml
yq -i '.a |' f.yaml 2>/dev/null; echo $?; cat f.yaml
#> 1
#> a: 1

### each document is filtered in turn
printf 'kind: A\nn: 1\n---\nkind: B\nn: 2\n' > m.yaml
yq .kind m.yaml; yq -N .n m.yaml; yq 'select(.kind == "B")' m.yaml
yq '(select(.kind == "A") | .n) = 9' m.yaml
#> A
#> ---
#> B
#> 1
#> 2
#> kind: B
#> n: 2
#> kind: A
#> n: 9
#> ---
#> kind: B
#> n: 2

### eval-all merges files
printf 'a:\n  x: 1\n  y: 2\n' > 1.yaml; printf 'a:\n  y: 3\nb: true\n' > 2.yaml
yq eval-all 'select(fileIndex == 0) * select(fileIndex == 1)' 1.yaml 2.yaml
yq ea '. as $item ireduce ({}; . * $item)' 1.yaml 2.yaml
#> a:
#>   x: 1
#>   y: 3
#> b: true
#> a:
#>   x: 1
#>   y: 3
#> b: true

### values come from the environment
export N=3 S=007
yq -n '.n = env(N) | .s = strenv(S)'
#> n: 3
#> s: "007"

### anchors survive an edit, and a query sees through them
printf 'base: &b\n  x: 1\none:\n  <<: *b\n  y: 2\ntwo: *b\n' > a.yaml
yq .one.x a.yaml 2>/dev/null; yq '.one.y = 5' a.yaml 2>/dev/null | grep -v '<<'; yq -o json -I0 .two a.yaml
#> 1
#> base: &b
#>   x: 1
#> one:
#>   y: 5
#> two: *b
#> {"x":1}

### strings that look like something else are quoted
yq -n '.a = "true" | .b = "1.5" | .c = "" | .d = "x: y" | .e = "two\nlines" | .f = "é"'
#> a: "true"
#> b: "1.5"
#> c: ""
#> d: 'x: y'
#> e: |-
#>   two
#>   lines
#> f: é

### JSON goes in and comes out
echo '{"a":[1,{"b":null}],"c":"x"}' | yq -p json -o yaml
printf 'a: [1, {b: ~}]\nc: x\n' | yq -o json
#> a:
#>   - 1
#>   - b: null
#> c: x
#> {
#>   "a": [
#>     1,
#>     {
#>       "b": null
#>     }
#>   ],
#>   "c": "x"
#> }

### CSV becomes objects, and back with its empty cells
printf 'name,n\n"Lee, J",1\nBo,\n' > t.csv
yq -p csv -o json -I0 t.csv; yq -p csv -o csv t.csv; yq -p csv -o tsv t.csv
#> [{"name":"Lee, J","n":1},{"name":"Bo","n":null}]
#> name,n
#> "Lee, J",1
#> Bo,
#> name	n
#> Lee, J	1
#>$'Bo\t\n'

### TOML and properties are read
printf '[server]\nport = 80\nhosts = ["a", "b"]\n' | yq -p toml -o yaml
printf 'a.b = 1\na.c = two\n' | yq -p props -o json -I0
printf 'a:\n  b: [x, y]\n' | yq -o props
#> server:
#>   port: 80
#>   hosts:
#>     - a
#>     - b
#> {"a":{"b":"1","c":"two"}}
#> a.b.0 = x
#> a.b.1 = y

### -e fails on nothing, null and false
for filter in .a .b .c 'select(.z)'; do printf 'a: 1\nb: false\n' | yq -e "$filter" >/dev/null 2>&1; echo $?; done
#> 0
#> 1
#> 1
#> 1

### a BOM, CRLF and a missing last newline are read
printf '\357\273\277a: é\r\nb:\r\n  - 1' | yq -o json -I0
#> {"a":"é","b":[1]}

### keys that JavaScript treats specially are ordinary keys
printf '__proto__:\n  x: 1\nconstructor: 2\n' | yq '.__proto__.y = .constructor'
printf '__proto__,toString\n1,2\n' | yq -p csv -o json -I0
printf '__proto__.x = 1\n' | yq -p props -o json -I0
#> __proto__:
#>   x: 1
#>   y: 2
#> constructor: 2
#> [{"__proto__":1,"toString":2}]
#> {"__proto__":{"x":"1"}}

### broken input is an error
printf 'a: [1\n' | yq . 2>/dev/null; echo $?
yq . missing.yaml 2>/dev/null; echo $?
#> 1
#> 1

### a repeated key outside the edit is left as it is
printf 'a:\n  x: 1\n  x: 2\nb: 1\n' | yq '.b = 2'
#> a:
#>   x: 1
#>   x: 2
#> b: 2
