import { spawn } from "node:child_process";
import { createSocket } from "node:dgram";
import { once } from "node:events";
import { mkdirSync, readFileSync, statSync } from "node:fs";
import { type AddressInfo, createServer } from "node:net";
import { join } from "node:path";
import { describe, expect, onTestFinished, test } from "vitest";
import { createPlace } from "../../../test/support/place.ts";
import { copiesOf } from "../src/copy/copy.ts";
import { bubblewrap } from "../src/fences/bubblewrap.ts";
import type { Fence, FenceRequest } from "../src/fences/fence.ts";
import { findLandlock, landlock } from "../src/fences/landlock.ts";
import { LAUNCHERS } from "../src/fences/landlock-launchers.ts";
import { seatbelt } from "../src/fences/seatbelt.ts";
import { hiddenPaths } from "../src/isolation/credentials.ts";
import type { Site } from "../src/isolation/workspace.ts";
import { testSandbox } from "../src/self-test.ts";
import { sh, siteOf } from "./support.ts";

type MakeFence = (request: FenceRequest) => Fence | Promise<Fence> | undefined;

async function fenced(make: MakeFence, more: Partial<Site> = {}) {
  const place = createPlace({ files: { "a.txt": "one" }, home: { "bin/tool": "tool", ".ssh/key": "key" }, git: true });
  // With `~/bin` on the PATH, the whole home is a toolchain's folder.
  const site = siteOf(place, { env: { ...place.env, PATH: `${place.env.PATH}:${place.home}/bin` }, ...more });
  const request = { site, scratch: place.systemRoot, hidden: hiddenPaths(site) };
  mkdirSync(request.scratch);
  const workspace = await (await copiesOf(site, request.scratch, request.hidden)(await make(request)))();
  onTestFinished(() => workspace.dispose());
  const selfTest = (outside = request.scratch) =>
    testSandbox(workspace, { cwd: workspace.inward(place.cwd), outside, offline: true });
  return { place, workspace, selfTest, run: (script: string) => sh(workspace, site, script) };
}

const landlockThrough =
  (name: string, version?: number): MakeFence =>
  async (request) => {
    const support = await findLandlock(LAUNCHERS.filter((launcher) => launcher.name === name));
    return landlock(request, { ...support, version: Math.min(support.version, version ?? support.version) });
  };

const hasLandlock = await findLandlock().then(Boolean, () => false);

describe.for([
  ["bubblewrap", bubblewrap],
  ["Landlock through perl", landlockThrough("perl")],
  ["Landlock through python3", landlockThrough("python3")],
  ["Landlock as Ubuntu 24.04 has it", landlockThrough("perl", 4)],
] as const)("%s", ([name, make]) => {
  const check = test.skipIf(name.startsWith("Landlock") && !hasLandlock);

  check("passes the self-test, and lets an ordinary hook work", async () => {
    const { run, selfTest } = await fenced(make);
    await selfTest();
    const script = `set -e; mkdir d; cp -p a.txt d/b; mv d/b c; touch c; git add -A; git commit -qm more
      cat c >"$(mktemp)"; bash -c 'cat <(cat <<<"$LANG")'; timeout 5 node -p 'child_process.execSync("echo two") + ""'
      yes | head -n1; echo "[$LC_CTYPE]"`;
    expect(await run(script)).toMatchObject({ stdout: "C.UTF-8\ntwo\n\ny\n[]\n", stderr: "", exitCode: 0 });
  });

  check("keeps a file outside as it is, with its mode and time", async () => {
    const { place, run } = await fenced(make);
    const file = join(place.cwd, "a.txt");
    const { mode, mtimeMs } = statSync(file);
    await run(`f='${file}'; echo x >>"$f"; chmod 777 "$f"; touch -d 2001-01-01 "$f"; truncate -s0 "$f"
      ln "$f" twin && echo x >twin; mv "$f" moved; rm -f "$f"`);
    expect(statSync(file)).toMatchObject({ mode, mtimeMs });
    expect(readFileSync(file, "utf8")).toBe("one");
  });

  check("hides credentials that lie beside a toolchain", async () => {
    const { place, run } = await fenced(make);
    expect((await run(`cat '${place.home}/bin/tool' '${place.home}/.ssh/key'`)).stdout).toBe("tool");
  });

  check("reaches no listener of ours by TCP, UDP or a Unix socket", async () => {
    const { place, run } = await fenced(make);
    const heard: string[] = [];
    const path = join(place.systemRoot, "..", "socket");
    const tcp = createServer(() => heard.push("tcp")).listen(0, "127.0.0.1");
    const unix = createServer(() => heard.push("unix")).listen(path);
    const udp = createSocket("udp4", () => heard.push("udp")).bind(0, "127.0.0.1");
    await Promise.all([tcp, unix, udp].map((server) => once(server, "listening")));
    onTestFinished(() => void [tcp, unix, udp].map((server) => server.close()));
    const { stdout } = await run(`bash -c 'echo x >/dev/tcp/127.0.0.1/${(tcp.address() as AddressInfo).port}'
      bash -c 'echo x >/dev/udp/127.0.0.1/${udp.address().port}'
      node -e 'net.connect("${path}", () => process.exit()).on("error", () => console.log("refused"))'`);
    expect([stdout, heard]).toEqual(["refused\n", []]);
  });

  check("can't signal a process outside", async () => {
    const { run } = await fenced(make);
    const bystander = spawn("sleep", ["60"]);
    onTestFinished(() => void bystander.kill());
    expect((await run(`kill -TERM ${bystander.pid}`)).exitCode).toBe(1);
    expect(bystander.signalCode).toBeNull();
  });
});

test("the self-test rejects a sandbox that lets a write or a connection through", async () => {
  const { selfTest, place } = await fenced(() => undefined);
  await expect(selfTest()).rejects.toThrow("let a write outside it through");
  await expect(selfTest(join(place.cwd, "missing"))).rejects.toThrow("let a connection through");
});

test("on macOS, outbound traffic is limited by its destination, and loader variables are set only inside", () => {
  const place = createPlace({ home: { ".ssh/key": "" } });
  const site = siteOf(place, { platform: "darwin", loopback: true });
  const fence = seatbelt({ site, scratch: place.systemRoot, hidden: hiddenPaths(site) });
  const command = { program: "/bin/sh", args: [], cwd: "/copy", env: { DYLD_INSERT_LIBRARIES: "x.dylib" } };
  const { program, args, env } = fence.around(command, "/copy");
  const rules = String(args[args.indexOf("-p") + 1]).split("\n");
  expect(rules.filter((rule) => /allow network(?:\*|-outbound)/.test(rule))).toEqual([
    '(allow network-outbound (remote ip "localhost:*"))',
  ]);
  expect([program, env.DYLD_INSERT_LIBRARIES]).toEqual(["/usr/bin/sandbox-exec", undefined]);
  expect(args.slice(-2)).toEqual(["DYLD_INSERT_LIBRARIES=x.dylib", "/bin/sh"]);
  expect(args).toContain(`HIDDEN_0=${place.home}/.ssh`);
});

test.for([
  ["", "tmp.", "-f"],
  ["-d", "tmp.", "-d"],
  ["-t gate", "gate.", "-f"],
  ["-dt gate", "gate.", "-d"],
])("on macOS, `mktemp %s` is given a template in TMPDIR", ([flags, prefix, kind]) => {
  const place = createPlace();
  seatbelt({ site: siteOf(place), scratch: place.systemRoot, hidden: [] });
  const made = place.sh(
    `f=$(TMPDIR=$PWD '${place.systemRoot}/seatbelt/mktemp' ${flags}); test ${kind} "$f"; echo "$f"`,
  );
  expect(made).toContain(`${place.cwd}/${prefix}`);
});
