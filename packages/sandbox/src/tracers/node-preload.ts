import { EVENT_KEYS_VARIABLE, MAX_EVENTS, MAX_TEXT, TRACE_VARIABLE } from "./trace.ts";

/** The global through which instrumented code reports. It takes a file's path, and gives that file's reporters. */
export const NODE_GLOBAL = "__canarygate";

/**
 * Node and Bun load this before the script. It wraps the built-ins that compare text, parse JSON, and touch files, variables and
 * processes. Lines and operators can't be wrapped, so they report only from a file that has been instrumented.
 */
export const NODE_PRELOAD: string = String.raw`
"use strict";
const fs = require("fs");
const paths = require("path");
const { fileURLToPath } = require("url");

const { resolve } = paths;
const { writeSync } = fs;
const { stringify } = JSON;
const fd = fs.openSync(process.env.${TRACE_VARIABLE}, "a");
const eventKeys = (process.env.${EVENT_KEYS_VARIABLE} ?? "").split(" ").filter(Boolean);
const seen = new Set();
let here = { file: "", line: 0 };
let lastRead;
let lastParsed;
let lastKey;
let lastValue;
let olderKey;
// A script that takes several keys at once most often keeps each in a variable of the key's name.
const keysByName = new Map();
// A launcher such as npx is a Node program too. Nothing is recorded until the hook's own code or its event turns up.
let isOn = false;
let isBusy = false;

function quietly(action) {
  if (!isOn || isBusy) return;
  isBusy = true;
  try { action(); } catch {}
  isBusy = false;
}

function log(kind, fields) {
  const record = stringify({ kind, ...here, ...fields });
  if (seen.size < ${MAX_EVENTS} && seen.size < seen.add(record).size) writeSync(fd, "\x1e" + record);
}

function watch(owner, names, note) {
  for (const name of names.split(" ").filter((each) => owner[each])) {
    owner[name] = new Proxy(owner[name], {
      apply(original, self, args) {
        quietly(() => note(self, ...args));
        return Reflect.apply(original, self, args);
      },
    });
  }
}

const isScalar = (value) => /^(string|number|boolean|undefined)$/.test(typeof value);
function compared(relation, subject, patterns, ignoresCase) {
  const cut = (value) => String(value ?? "").slice(0, ${MAX_TEXT});
  for (const pattern of isScalar(subject) ? patterns : []) {
    if (isScalar(pattern)) log("compare", { relation, subject: cut(subject), pattern: cut(pattern), ignoresCase, tool: "node" });
  }
}

// A table that is looked into more often than this holds data, and no rules.
const MAX_LOOKUPS = 12;
const lookups = new WeakMap();
const proxies = new WeakMap();
const isPlain = (value) => value instanceof Array || (value instanceof Object && Object.getPrototypeOf(value) === Object.prototype);
// JSON whose keys were listed, as they are when it is copied over defaults.
const listed = [];
const shapeOf = (value) => (value instanceof Array ? [] : typeof value === "object" ? value && {} : typeof value === "string" ? undefined : value);
function watchKeys(value, of, path, hasDefaults) {
  if (!isPlain(value)) return value;
  if (proxies.has(value)) return proxies.get(value);
  const ask = (key) => {
    const isData = typeof key === "string" && !Array.isArray(value) && !(key in Object.prototype) && key !== "then" && key !== "toJSON";
    if (isData) lastValue = value[key];
    if (isData) quietly(() => {
      keysByName.set(key, [(lastKey = { of, path: [...path, key] }), lastValue]);
      log("key", { ...lastKey, like: hasDefaults && shapeOf(lastValue) });
    });
  };
  const proxy = new Proxy(value, {
    ownKeys: () => (of && listed.length < ${MAX_EVENTS} && listed.push([of, path]), Reflect.ownKeys(value)),
    has: (_, key) => (ask(key), key in value),
    get: (_, key) => (ask(key), Object.isFrozen(value) || !Object.hasOwn(value, key) ? value[key] : watchKeys(value[key], of, [...path, key], hasDefaults)),
  });
  proxies.set(value, proxy).set(proxy, proxy);
  return proxy;
}

// What a script does with a key that is missing, or holds a made-up text, shows what it expects there.
const OF_TYPE = { object: {}, number: 0, boolean: false };
function expect(value, hint) {
  const isMadeUp = hint.like !== undefined && typeof value === "string" && value.slice(0, 6) === "canary";
  if ((value === undefined || isMadeUp) && lastKey) quietly(() => log("key", { ...lastKey, ...hint }));
  lastKey = undefined;
  return value;
}
Array.isArray = new Proxy(Array.isArray, {
  apply: (isArray, _, [value]) => isArray(typeof value === "object" ? value : expect(value, { like: [] })),
});

function parsed(value) {
  const isEvent = eventKeys.length > 0 && eventKeys.every((key) => value?.[key] !== undefined);
  isOn ||= isEvent;
  lastParsed = lastRead;
  return isEvent || (isOn && lastRead) ? watchKeys(value, isEvent ? undefined : lastRead, []) : value;
}
JSON.parse = new Proxy(JSON.parse, { apply: (...call) => parsed(Reflect.apply(...call)) });
process.env = new Proxy(process.env, {
  get(env, name) {
    if (env[name] === undefined && typeof name === "string") quietly(() => log("variable", { name }));
    return env[name];
  },
  set: (env, name, value) => Reflect.set(env, name, value),
});

const usePath = (use) => (_, given) => {
  const path = resolve(given instanceof URL ? fileURLToPath(given) : given);
  if (use === "read") lastRead = path;
  log("path", { path, use });
};
for (const owner of [fs, fs.promises]) {
  watch(owner, "existsSync accessSync access", usePath("test"));
  watch(owner, "statSync stat lstatSync lstat", usePath("stat"));
  watch(owner, "readFileSync readFile createReadStream", usePath("read"));
  watch(owner, "readdirSync readdir globSync", usePath("list"));
}
const processes = require("child_process");
watch(processes, "exec execSync", (_, line) => log("command", { words: ["sh", "-c", line] }));
watch(processes, "spawn spawnSync execFile execFileSync", (_, program, args) =>
  log("command", { words: Array.isArray(args) ? [program, ...args].map(String) : ["sh", "-c", program] }));
watch(require("net").Socket.prototype, "connect", () => log("network"));
watch(globalThis, "fetch", () => log("network"));
if (globalThis.Bun) {
  const file = Object.getPrototypeOf(Bun.stdin);
  watch(file, "exists", (self) => usePath("test")(self, self.name));
  watch(file, "text json", (self) => usePath("read")(self, self.name));
  for (const owner of [file, Response.prototype]) {
    owner.json = new Proxy(owner.json, { apply: (...call) => Reflect.apply(...call).then(parsed) });
  }
  watch(Bun, "spawn spawnSync", (_, given) => log("command", { words: (given.cmd ?? given).map(String) }));
  watch(Bun, "$", (_, parts, ...values) => log("command", { words: ["sh", "-c", String.raw(parts, ...values)] }));
}

const caught = (error) => quietly(() => log("error", { name: String(error.code ?? error.name), message: String(error.message) }));
Promise.prototype.catch = function (handle) {
  return this.then(undefined, handle && ((error) => (caught(error), handle(error))));
};
watch(String.prototype, "includes indexOf", (text, part) => compared("contains", text, [part]));
watch(String.prototype, "startsWith", (text, part) => compared("starts", text, [part]));
watch(String.prototype, "endsWith", (text, part) => compared("ends", text, [part]));
const searched = (regex, text) => compared("regex", text, [regex.source], regex.ignoreCase);
watch(RegExp.prototype, "test", searched);
watch(String.prototype, "match matchAll search", (text, regex) => searched(new RegExp(regex), text));
watch(Array.prototype, "includes indexOf", (list, item) =>
  list.length > 0 ? compared("equals", item, list) : compared("equals", "", [item]));
// The way from a folder to a path is most often taken to learn whether it lies inside.
watch(paths, "relative", (_, folder, path) => compared("starts", resolve(path), [resolve(folder) + "/"]));
watch(Set.prototype, "has", (set, item) => compared("equals", item, set));
watch(Map.prototype, "has get", (map, key) => compared("equals", key, map.keys()));
require("module").syncBuiltinESMExports();

globalThis.${NODE_GLOBAL} = (file) => {
  const operands = [];
  let switched;
  const at = (line) => {
    isOn = true;
    here = { file, line };
    // A value is most often tested in the statement that fetches it, or in the next.
    if (lastKey === olderKey) lastKey = undefined;
    olderKey = lastKey;
    quietly(() => log("line"));
  };
  const compare = (line, relation, left, right) => {
    if (relation === "order") expect(left && right, { like: 0 });
    else if (relation === "type") expect(left === "undefined" ? undefined : lastValue, { like: OF_TYPE[right] });
    else expect(left, { wanted: right });
    at(line);
    if (relation !== "type") quietly(() => compared(relation, left, [right]));
    return right;
  };
  return {
    at,
    caught,
    named(value, name, isOrdered) {
      quietly(() => {
        const [key, given] = keysByName.get(name) ?? [];
        if (key && given === value) [lastKey, lastValue] = [key, value];
      });
      return isOrdered && lastKey?.path.at(-1) === name ? expect(value, { like: 0 }) : value;
    },
    left: (value) => (operands.push(value), value),
    right: (value, line, relation) => compare(line, relation, operands.pop(), value),
    like: (value, like) => expect(value, { like }),
    member(value, key) {
      // A property that is missing after a text file was read may be one of that file's "key: value" lines.
      if (value === undefined && lastRead !== lastParsed && lastKey?.path.at(-1) !== key && key !== key.toUpperCase())
        quietly(() => log("compare", { relation: "contains", searched: lastRead, pattern: key + ":", tool: "node" }));
      return value;
    },
    entry(key, table) {
      const isTable = typeof key === "string" && isPlain(table) && !(table instanceof Array) && !proxies.has(table);
      const count = isTable ? (lookups.get(table) ?? 0) : MAX_LOOKUPS;
      if (count >= MAX_LOOKUPS) return key;
      lookups.set(table, count + 1);
      quietly(() => compared("equals", key, Object.keys(table).slice(0, 100)));
      return key;
    },
    merging: () => operands.push(listed.length),
    merged(value) {
      const source = listed[operands.pop()];
      return source ? watchKeys(value, ...source, true) : value;
    },
    switch: (value) => (switched = value),
    case: (value, line) => compare(line, "equals", switched, value),
    regex(value) {
      if (value instanceof RegExp && !Object.hasOwn(value, "exec")) watch(value, "exec", searched);
      return value;
    },
  };
};

process.on("exit", (code) => {
  const wasOn = isOn;
  isOn = true;
  quietly(() => {
    log("exit", { code });
    for (const file of Object.keys(require.cache)) {
      if (file.endsWith(".json")) log("path", { path: file, use: "read" });
      else log("script", { file, line: 0 });
    }
    // Only the debugger lists ES modules. It is slow to start, so it is asked only if their loader has been used.
    if (!process.moduleLoadList.some((name) => name.endsWith("esm/module_job"))) return;
    const session = new (require("inspector").Session)();
    session.connect();
    session.on("Debugger.scriptParsed", ({ params: { url } }) => {
      if (url.startsWith("file:")) log("script", { file: fileURLToPath(url), line: 0 });
    });
    session.post("Debugger.enable");
    session.disconnect();
  });
  // A launcher goes on to tidy up after itself.
  isOn = wasOn;
});
`;
