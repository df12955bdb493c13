const n = Number(require("node:fs").readFileSync(0, "utf8"));
process.exit(n >= 2 && n <= 1000000 ? 0 : 1);
