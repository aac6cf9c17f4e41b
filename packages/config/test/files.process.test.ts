import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { createPlace } from "../../../test/support/place.ts";
import { readFile, writeFile } from "../src/index.ts";
import { latin1, utf16 } from "./support.ts";

test("only regular files within the limit are read", () => {
  const place = createPlace({ files: { script: "#!/bin/sh", large: "x".repeat(11) } });
  place.sh("mkfifo fifo; ln -s /dev/zero device; ln -s loop loop; mkdir folder");
  const results = ["script", "large", "fifo", "device", "loop", "folder", "gone", "script/inner"].map((name) => {
    const content = readFile(join(place.cwd, name), {}, 10);
    return content.status === "unreadable" ? content.why : content.status;
  });
  expect(results).toEqual(["read", "too-large", "special", "special", "special", "directory", "missing", "missing"]);
});

test("a pending edit changes only what it names", () => {
  const file = join(createPlace({ files: { a: "#!old" } }).cwd, "a");
  expect(readFile(file, { pending: { [file]: { text: "new" } } })).toMatchObject({ text: "new", executable: true });
  expect(readFile(file, { pending: { [file]: { executable: false } } })).toMatchObject({
    text: "#!old",
    executable: false,
  });
});

test("a write goes through a link, and keeps the mode and encoding", () => {
  const place = createPlace({ files: { "dotfiles/a": utf16("old") } });
  place.sh("chmod 640 dotfiles/a; ln -s dotfiles/a link");
  writeFile(join(place.cwd, "link"), { text: "né" });
  expect(readFileSync(join(place.cwd, "dotfiles/a"))).toEqual(utf16("né"));
  expect(place.sh("readlink link; ls -A dotfiles; ls -l dotfiles/a | cut -c1-10")).toBe("dotfiles/a\na\n-rw-r-----\n");
  writeFile(join(place.cwd, "link"), { executable: true });
  expect(place.sh("ls -l dotfiles/a | cut -c1-10")).toBe("-rwxr-x---\n");
});

test("a write makes what a dangling link points to, and refuses what is no file", () => {
  const place = createPlace();
  place.sh("ln -s new/a link; mkfifo fifo");
  writeFile(join(place.cwd, "link"), { text: "a" });
  expect(place.sh("cat new/a")).toBe("a");
  expect(() => writeFile(join(place.cwd, "fifo"), { text: "a" })).toThrow("fifo: it is not a regular file.");
});

test("a file in a code page is never rewritten, as its accents would be lost", () => {
  const file = join(createPlace({ files: { a: latin1("café") } }).cwd, "a");
  expect(() => writeFile(file, { text: "tea" })).toThrow("without losing characters: save it as UTF-8 first.");
  expect(readFileSync(file)).toEqual(latin1("café"));
});
