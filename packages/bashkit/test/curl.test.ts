// Each script runs under the real bash and ours. The requests that arrive, the output and the status must agree.
import { execFile, spawnSync } from "node:child_process";
import { promisify } from "node:util";
import { Bash } from "@sandshell/bashkit";
import { afterAll, describe, expect, test } from "vitest";
import { folderWith } from "./folders.ts";
import { BINARY, selfSigned, startServer } from "./servers.ts";

const SCRIPTS = String.raw`
curl -s $U/a?b=c $U/d
curl -s -X DELETE $U/a
curl -s -XPOST $U/a
curl -s -H 'X-A: 1' -H 'X-A: 2' -H 'Accept:' -H 'X-Empty;' -H 'X-Name: Zoë' $U
printf 'X-A: 1\r\nX-B: 2\r\n' | curl -s -H @- $U
curl -s -d a=1 -d 'b=é 2' $U
curl -s -d @lines.txt $U
curl -s -d '' $U
curl -s --data-raw @lines.txt $U
curl -s --data-binary @bytes.bin -H 'Content-Type: x/y' $U
echo '{"a":1}' | curl -s -X PUT --data-binary @- $U
curl -s --data-urlencode 'q=a b&é' --data-urlencode f@lines.txt --data-urlencode '=x=y' --data-urlencode 'a*' $U
curl -s --json '{"a":' --json '1}' $U
curl -s -G -d a=1 --data-urlencode 'b=x y' "$U/p?z=0"
curl -s -F a=1 -F f=@lines.txt -F 'g=@bytes.bin;type=x/y;filename=é.dat' -F 'h=<lines.txt' $U
curl -s -F f=@bytes.bin --form-string 's=@x;type=y' $U
curl -s -T bytes.bin $U/up/
seq 20000 | curl -s -T - $U/up
curl -s -u 'zoë:p:w' $U
curl -s http://me:p%40@$H/
curl -s --oauth2-bearer t -A agent -e http://from.example/ $U
curl -s -b 'a=1; b=2' $U
curl -s -L -c jar $U/login; grep -v '^# ' jar; curl -s -b jar $U/next
curl -s -r 2-5 $U
curl -s -o out $U/binary; cksum out
curl -s -O $U/name.txt -o second $U/b $U/c; cat name.txt second
curl -s --create-dirs -o a/b/c $U/status/204; wc -c a/b/c
curl -s -o missing/c $U; echo $?
curl -s -D head -o /dev/null $U; cat head
curl -s -D - $U
curl -si $U/status/404
curl -sI $U
curl -s $U/redirect/302
curl -siL $U/redirect/301
curl -sL -d a=1 $U/redirect/302
curl -sL -d a=1 $U/redirect/303
curl -sL -T lines.txt $U/redirect/307
curl -sL -X POST -d a=1 $U/redirect/308
curl -sL -u a:b -H 'Cookie: c=d' -H 'X-A: 1' "$U/redirect/302?to=http://localhost:$PORT/other"
curl -sSL --max-redirs 3 $U/loop 2>&1
curl -sSf -o out $U/status/500 2>&1; echo $?; ls
curl -s --fail-with-body $U/status/404
curl -sL -o /dev/null -w '%{http_code} %{num_redirects} %{url_effective} %{size_download} %{content_type}\n' $U/redirect/302
curl -s -o /dev/null -w '%{redirect_url}\t%header{location} 100%%' $U/redirect/302
curl -s --compressed -H 'Accept-Encoding: gzip' $U/gzip
curl -s $U/gzip | gunzip
curl -s --compressed -H 'Accept-Encoding: gzip' $U/damaged
curl -sv $U 2>&1 | grep '^[<>] [A-Z]'
curl -s --retry 1 --retry-delay 1 -o out -w '%{http_code}' $U/status/503; cat out
curl -s -m 0.3 -w '%{http_code}' $U/silent
curl -sN -m 1 $U/slow
curl -s $U/hangup
curl -s $U/cut
curl -s $U/crumbs | { sleep 0.3; wc -c; }
curl -s --compressed -H 'Accept-Encoding: deflate' $U/bare
curl -sI --compressed -H 'Accept-Encoding: gzip' $U/gzip
curl -s -d a -H 'X-A: 1' $U/names
curl -s -d a -H 'Content-Type: a/b' -H 'X-A: 1' $U/names
curl -s -d a -H 'Content-Type:' $U/names
curl -s --json 1 -H 'X-A: 1' $U/names
curl -s -F a=1 -H 'Content-Type: multipart/mixed' -H 'X-A: 1' $U/names
curl -s $U/endless | head -2
curl -s "$U/a b"
curl -s -F f=@missing $U 2>/dev/null
curl -s --no-such-option $U 2>/dev/null
curl -s $S
curl -sk -d a=1 $S/a
curl -s --cacert ca.pem $S/a
wget -qO- $U/a $U/b
wget -q $U/f.txt $U/f.txt $U/; wget -q -P d/e $U/binary; find . -type f | sort
wget -qO- --header 'X-A: 1' --post-data a=1 $U
wget -qO- --method PUT --body-file lines.txt $U/redirect/307
wget -q $U/status/404; echo $?; ls
wget -q --spider $U/a
wget -qO- -t 1 -T 0.3 $U/silent
wget -qO- $S; echo $?; wget -qO- --no-check-certificate $S
`
  .split("\n")
  .filter(Boolean);

const hasTools = ["curl", "wget", "openssl"].every((tool) => !spawnSync(tool, ["--help"]).error);

/** Leaves out what is random, names a version, or only manages the connection. */
const comparable = (seen) =>
  JSON.parse(
    JSON.stringify(
      seen.splice(0).map(({ headers: { expect, connection, ...headers }, ...rest }) => ({ ...rest, headers })),
    )
      .replace(/-{24}[0-9a-f]{16}/g, "BOUNDARY")
      .replace(/(curl|Wget)\/[0-9.]+/g, "$1"),
  );

describe.runIf(hasTools)("as the real tools do", async () => {
  const pem = hasTools ? selfSigned() : undefined;
  const [plain, secure] = [await startServer(), await startServer(pem)];
  afterAll(() => [plain, secure].map((server) => server.close()));

  test.for(SCRIPTS)("%s", async (script) => {
    const files = { "lines.txt": "one\r\ntwo é\n", "bytes.bin": BINARY, "ca.pem": pem };
    const env = { U: plain.origin, S: secure.origin, H: `127.0.0.1:${plain.port}`, PORT: `${plain.port}` };
    const requests = () => [comparable(plain.seen), comparable(secure.seen)];
    const cwd = folderWith(files);
    const real = await promisify(execFile)("bash", ["-c", script], {
      cwd,
      env: { ...env, PATH: process.env.PATH, HOME: cwd, LC_ALL: "C.UTF-8" },
    }).catch((failure) => failure);
    const expected = {
      stdout: real.stdout.replace(/curl\/[0-9.]+/, "curl/7.88.1"),
      exitCode: real.code ?? 0,
      requests: requests(),
    };

    const allow = [plain.origin, secure.origin, `http://localhost:${plain.port}`];
    const bash = new Bash({ files, env, network: { allow, blockPrivateIps: false } });
    const { stdout, exitCode } = await bash.execute(script);
    expect({ stdout, exitCode, requests: requests() }).toEqual(expected);
  });
});
