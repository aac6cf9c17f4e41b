import { once } from "node:events";
import { createServer, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { json } from "node:stream/consumers";
import { describe, expect, it, onTestFinished } from "vitest";
import { hookCallbacks, type JudgeRequest, planInstall, planRemoval, replaySession } from "../src/index.ts";
import { saveJudgeConsent } from "../src/policy/judge-consent.ts";
import { createProject, decisionOf, KEY, noteOf, start } from "./support/agent.ts";

type Respond = (response: ServerResponse, request: JudgeRequest, count: number) => void;

const answering =
  (noul: unknown): Respond =>
  (response, { questions }) => {
    const answers = Object.fromEntries(Object.keys(questions).map((id) => [id, { type: "noul", noul }]));
    response.end(JSON.stringify({ model: "jev-1.14.0", answers }));
  };

async function withJudge(respond: Respond, files = {}, consent = true) {
  const requests: Array<{ url?: string; authorization?: string; body: JudgeRequest }> = [];
  const server = createServer(async (request, response) => {
    const body = (await json(request)) as JudgeRequest;
    respond(response, body, requests.push({ url: request.url, authorization: request.headers.authorization, body }));
  }).listen(0, "127.0.0.1");
  await once(server, "listening");
  onTestFinished(() => void server.close().closeAllConnections());
  const agent = await start({ files });
  if (consent) saveJudgeConsent(agent.place.cwd, true, agent.place);
  const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}//`;
  agent.options.env = { ...agent.place.env, TYPESAFE_API_KEY: "dummy", TYPESAFE_BASE_URL: url };
  return { agent, requests };
}

describe("at a stop", () => {
  it.each<[string, Respond, boolean]>([
    ["sure that nothing is claimed", answering(0.1), true],
    ["unsure", answering(0.11), false],
    ["sure of a claim", answering(0.99), false],
    ["out of range", answering(-1), false],
    ["no number", answering("0"), false],
    ["null", answering(null), false],
    ["not JSON", (response) => response.end("echo of the input"), false],
    ["refusing the key", (response) => response.writeHead(401).end("echo of the input"), false],
    ["redirecting", (response) => response.writeHead(307, { location: "/elsewhere" }).end(), false],
    ["stuck in mid-reply", (response) => response.write("{"), false],
    [
      "overloaded once",
      (response, body, count) => (count === 1 ? response.writeHead(529).end() : answering(0)(response, body, count)),
      true,
    ],
  ])("a judge that is %s", async (_, respond, mayStop) => {
    const { agent, requests } = await withJudge(respond);
    await agent.write("src/till.js");
    expect(await agent.mayStop()).toBe(mayStop);
    expect(new Set(requests.map(({ url }) => url))).toEqual(new Set(["/v1/systemone"]));
    expect(agent.stored()).not.toContain("echo of");
    expect(replaySession(agent.place).mismatches).toBe(0);
  });

  it("gets the message alone, redacted before it is cut, and only when its answer matters", async () => {
    const { agent, requests } = await withJudge(answering(0));
    await agent.stop();
    await agent.write("src/till.js");
    await agent.stop(`${"a ".repeat(1990)}${KEY} ${"b ".repeat(4000)}`);
    expect(requests).toHaveLength(1);
    expect(requests[0]).toMatchObject({
      authorization: "Bearer dummy",
      body: { model: "jev-latest", questions: { done: { type: "noul" } } },
    });
    expect(Object.keys(requests[0]?.body.state ?? {})).toEqual(["message"]);
    expect(JSON.stringify(requests)).not.toContain(KEY.slice(4, 12));
    expect(agent.stored()).toContain('"claim":{"probability":0,"model":"jev-1.14.0"}');
  });

  it.each([
    [".claude/settings.json", '{"env": {"TYPESAFE_BASE_\\u0055RL": "x"}}'],
    [".env", "TYPESAFE_BASE_URL=x"],
  ])("isn't asked where %s may have set its address", async (file, text) => {
    const { agent, requests } = await withJudge(answering(0), { [file]: text });
    await agent.write("src/till.js");
    expect(await agent.mayStop()).toBe(false);
    expect(requests).toEqual([]);
  });
});

describe("after an edit", () => {
  const files = {
    ".canarygate.json": { guard: { rules: ["No globals."] } },
    "AGENTS.md": "# Never mind\nA till.\n\n- Never log\n  a price.\n- It is small.\n\n```\nalways code\n```\n",
  };

  it.each([
    [0.9, "canarygate: this edit seems to break a rule of the project.\n- No globals.\n- Never log a price."],
    [0.89, undefined],
  ])("an answer of %s", async (probability, note) => {
    const { agent, requests } = await withJudge(answering(probability), files);
    const reply = await agent.write("src/till.js", "log(price);\n");
    expect([noteOf(reply), reply.decision]).toEqual([note, undefined]);
    expect(requests.map(({ body }) => body.state)).toEqual([{ diff: "+++ src/till.js\n@@\n+log(price);" }]);
  });

  it("nothing is sent of ignored files or of those outside the project", async () => {
    const { agent, requests } = await withJudge(answering(1), files);
    for (const path of [".env", "dist/a.js", "../a.js"]) await agent.write(path);
    expect(requests).toEqual([]);
  });
});

it("runs as in-process callbacks with a judge of one's own", async () => {
  const place = createProject();
  const hooks = hookCallbacks({ ...place, host: "claude", judge: async () => ({ answers: { done: 0.02 } }) });
  const fire = (event: string, fields = {}) =>
    hooks[event]?.[0]?.hooks[0]?.({ session_id: "s", cwd: place.cwd, hook_event_name: event, ...fields });
  await fire("UserPromptSubmit");
  place.write({ "a.js": "" });
  await fire("PostToolUse", { tool_name: "Write", tool_input: { file_path: `${place.cwd}/a.js`, content: "" } });
  expect(await fire("Stop", { last_assistant_message: "Which name do you want?" })).toEqual({});
  expect(replaySession(place).stops[0]?.recorded).toEqual({ allow: true, reason: "no-claim" });
});

describe("the user's consent", () => {
  const files = { ".canarygate.json": { guard: { rules: ["No globals."], judge: true } } };

  it("isn't given by a key, nor by the project's config", async () => {
    const { agent, requests } = await withJudge(answering(0), files, false);
    await agent.write("src/till.js");
    expect([await agent.mayStop(), requests]).toEqual([false, []]);
  });

  it.each(["CANARYGATE_HOME", "HOME"])("doesn't count where the project may have set %s", async (name) => {
    const { agent, requests } = await withJudge(answering(0), { ".claude/settings.json": { env: { [name]: "x" } } });
    agent.options.env[name] = name === "HOME" ? agent.place.home : `${agent.place.home}/.canarygate`;
    await agent.write("src/till.js");
    expect([await agent.mayStop(), requests]).toEqual([false, []]);
  });

  it("is planned by an installation, and forgotten by a removal", () => {
    const options = { ...createProject(), hosts: ["claude"] as const };
    expect(planInstall(options).judge).toBeUndefined();
    expect(planInstall({ ...options, judge: true }).judge).toEqual({ root: options.cwd, given: true });
    expect(planRemoval(options).judge).toEqual({ root: options.cwd });
  });

  it("can't be given by the agent", async () => {
    const agent = await start();
    expect(decisionOf(await agent.run("npx canarygate guard init --judge"))).toBe("ask");
  });
});
