import { Definitions } from "../../jq/library.ts";

/** yq's functions, where jq lacks them or means something else by the name. */
export const DEFINITIONS = new Definitions(String.raw`
def _kind: type;
def _sorted_keys: keys;
def _size: length;
def _groups(f): group_by(f);
def _matches($re): test($re);
def _concat($a; $b): $a + $b;
def _sum($a; $b):
  if $a == null or $b == null then _concat($a; $b)
  elif ($a | _kind) == "array" then $a + (if ($b | _kind) == "array" then $b else [$b] end)
  elif [$a, $b | _kind] | any(. == "string") and all(. != "object" and . != "array") then ($a | tostring) + ($b | tostring)
  else $a + $b end;
def _merge($a; $b; $flags):
  ($a | _kind) as $kind | ($flags | contains("n")) as $onlyNew
  | if $a == null then $b
    elif $kind == "object" and $b == null then $a
    elif $kind == "object" and ($b | _kind) == "object" then
      reduce ($b | to_entries[]) as {$key, $value} ($a;
        if has($key) then .[$key] |= (if $value == null and ($onlyNew | not) then null else _merge(.; $value; $flags) end)
        elif $flags | contains("?") then . else .[$key] = $value end)
    elif $kind == "array" and ($b | _kind) == "array" and ($flags | contains("+")) then $a + $b
    elif $kind == "array" and ($b | _kind) == "array" and ($flags | contains("d")) then
      [range([$a, $b | _size] | max) as $i | if $i < ($b | _size) then _merge($a[$i]; $b[$i]; $flags) else $a[$i] end]
    elif $onlyNew then $a else $b end;
def _times($a; $b; $flags): if [$a, $b | _kind] | any(. == "object" or . == "array" or . == "null") then _merge($a; $b; $flags) else $a * $b end;
def _row($separator):
  map(tostring | if contains($separator) or _matches("[\"\n]|^ ") then "\"" + gsub("\""; "\"\"") + "\"" else . end) | join($separator);
def _table($separator):
  if (.[0] | _kind) == "object" then (.[0] | keys_unsorted) as $keys | [$keys, (.[] | [.[$keys[]] | if . == null then "" else . end])] else . end
  | if (.[0] | _kind) == "array" then map(_row($separator)) | join("\n") else _row($separator) end;
def _indented($step; $margin):
  ($margin + $step) as $inner
  | if _kind == "array" and _size > 0 then "[" + (map($inner + _indented($step; $inner)) | join(",")) + $margin + "]"
    elif _kind == "object" and _size > 0 then
      "{" + ([to_entries[] | $inner + (.key | tojson) + ": " + (.value | _indented($step; $inner))] | join(",")) + $margin + "}"
    else tojson end;
def to_csv: _table(",");
def to_tsv: _table("\t");
def to_json($indent): if $indent == 0 then tojson else _indented(" " * $indent; "\n") + "\n" end;
def to_json: to_json(2);
def from_json: fromjson;
def to_string: tostring;
def to_number: tonumber;
def upcase: ascii_upcase;
def downcase: ascii_downcase;
def tag:
  {object: "!!map", array: "!!seq", string: "!!str", boolean: "!!bool", null: "!!null"}[_kind]
  // if tojson | _matches("[.eE]") then "!!float" else "!!int" end;
def kind: {object: "map", array: "seq"}[_kind] // "scalar";
def any_c(f): any(f);
def all_c(f): all(f);
def filter(f): map(select(f));
def with(target; update): target |= update;
def explode(target): .;
def sort_keys(target): target |= if _kind == "object" then . as $map | reduce _sorted_keys[] as $key ({}; .[$key] = $map[$key]) else . end;
def omit($keys): delpaths($keys | map([.]));
def pick($keys): . as $all | if _kind == "array" then [.[$keys[] | select(. < ($all | _size))]] else reduce ($keys[] | select(in($all))) as $key ({}; .[$key] = $all[$key]) end;
def sub($re; $by):
  . as $text
  | reduce match($re; "g") as $match ({done: "", at: 0};
      ([$match.string, $match.captures[].string]) as $groups
      | .done += $text[.at:$match.offset] + ($by | gsub("\\$(?:\\{(?<a>\\w+)\\}|(?<b>\\w+)|\\$)";
          (.a // .b) as $name
          | if $name == null then "$"
            elif $name | _matches("^[0-9]+$") then $groups[$name | tonumber] // ""
            else first($match.captures[] | select(.name == $name) | .string) // "" end))
      | .at = $match.offset + $match.length)
  | .done + $text[.at:];
def group_by(f): to_entries | _groups(.value | f) | sort_by(.[0].key) | map(map(.value));
def unique_by(f): group_by(f) | map(.[0]);
def unique: unique_by(.);
def to_entries: [keys_unsorted[] as $key | {$key, value: .[$key]}];
def has($key): if _kind == "object" or _kind == "array" then any(keys_unsorted[]; . == $key or . == ($key | tostring)) else false end;
def keys: keys_unsorted;
def length: if _kind == "number" or _kind == "boolean" then tostring | _size else _size end;
def type: tag;
`);
