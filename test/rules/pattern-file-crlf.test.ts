import { edit } from "./support/example.ts";
import { FROM_LIST } from "./support/snippets.ts";
import { testRule } from "./support/test-rule.ts";

testRule("pattern-file-crlf", edit("denied.txt", ["rm -rf\r\nshred", "rm -rf\nshred"], { sh: FROM_LIST }));
