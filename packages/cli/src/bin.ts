#!/usr/bin/env node
// Starts a bundle from the V8 code cache that the build made: compiling it would take longer than a scan does.
// Any other Node than the build's leaves the cache alone, and only starts more slowly.
import { existsSync, readFileSync, renameSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { Script } from "node:vm";
import { crc32 } from "node:zlib";

const bundle = process.argv[2] === "scan" ? "scan" : "main";
const filename = join(__dirname, `${bundle}.js`);
const cacheFile = join(__dirname, `${bundle}.cache`);
const source = readFileSync(filename);
// V8 checks little more than its own version and the source's length, and can crash on another binary's cache.
const { version, platform, arch, execPath } = process;
const stamp = Buffer.from(`${version} ${platform} ${arch} ${statSync(execPath).size} ${crc32(source)}\n`);

function readCache(): Buffer | undefined {
  const cache = existsSync(cacheFile) ? readFileSync(cacheFile) : undefined;
  return cache?.subarray(0, stamp.length).equals(stamp) ? cache.subarray(stamp.length) : undefined;
}

function saveCache(script: Script): void {
  const draft = `${cacheFile}.${process.pid}`;
  writeFileSync(draft, Buffer.concat([stamp, script.createCachedData()]));
  renameSync(draft, cacheFile);
}

// The name is fixed because it ends up in the cache, where no path of the building machine belongs.
const options = { filename: `canarygate/${bundle}.js`, cachedData: readCache() };
const script = new Script(`(function(require,__filename){${source.toString("latin1")}\n})`, options);
// Only the build sets this. An installed CLI never writes beside itself.
if (process.env.CANARYGATE_SAVE_CODE_CACHE) process.once("exit", () => saveCache(script));
script.runInThisContext()(require, filename);
