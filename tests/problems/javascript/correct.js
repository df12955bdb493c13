console.log(1, Number(require("node:fs").readFileSync(0, "utf8")) - 1);
