// Students' programs, for the checker in the page.
import { readFileSync } from "node:fs";

export function halliGalli(language: "cpp" | "python", faults = ""): string {
  if (language === "python") {
    const source = readFileSync("tests/programs/halli_galli.py", "utf8");
    return source.replace('FAULTS = ""', `FAULTS = "${faults}"`);
  }
  const source = readFileSync("tests/programs/halli_galli.cpp", "utf8");
  return `#include <bits/stdc++.h>\n#define FAULTS "${faults}"\n${source}`;
}

/** Each of these answers Stone towers rightly for `n`, once the body has run. */
export function towersInC(body = ""): string {
  return `#include <stdio.h>
#include <stdlib.h>
int deep(int n) { volatile int one = 1; return n == 0 ? 0 : deep(n + 1) + one; }
int main() {
  int n; scanf("%d", &n);
  ${body}
  puts(n % 4 == 3 ? "2" : "1");
}`;
}

export function towersInCpp(body = ""): string {
  return `#include <bits/stdc++.h>
using namespace std;
int main() {
  ios::sync_with_stdio(false); cin.tie(nullptr); int n; cin >> n;
  ${body}
  cout << (n % 4 == 3 ? 2 : 1) << endl;
}`;
}

export function towersInPython(body = "n = int(input())"): string {
  return `import os, sys\n${body}\nprint(2 if n % 4 == 3 else 1)\n`;
}

/** In these two the body is on line 3. */
export function towersInJava(body = "", members = ""): string {
  return `import java.util.*; class Main { public static void main(String[] a) throws Exception {
  int n = Integer.parseInt(new String(System.in.readAllBytes()).trim());
  ${body}
  System.out.println(n % 4 == 3 ? 2 : 1); } ${members} }`;
}

export function towersInJavaScript(body = ""): string {
  return `const fs = require("fs");
let n = Number(fs.readFileSync(0, "utf8"));
${body}
console.log(n % 4 === 3 ? 2 : 1);`;
}
