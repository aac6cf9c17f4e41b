#!/usr/bin/env node
// The two usual commands have bundles of their own, without the code of the others.
const command: string = process.argv[2] ?? "run";
require(command === "scan" || command === "run" ? `./${command}.js` : "./main.js");
