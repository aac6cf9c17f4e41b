#!/usr/bin/env node
// A scan has a bundle of its own, without the code that runs hooks.
require(process.argv[2] === "scan" ? "./scan.js" : "./main.js");
