// A week's hand-ins: 30 students by 5 small problems. Half write Python and half C++, of whom half
// include bits/stdc++.h. Three programs in ten are wrong, and no two are the same.

/** For each problem: how to read it, and the right and a wrong condition for the first answer. */
const PROBLEMS = {
  9655: { words: ["SK", "CY"], right: "n % 2 == 1", wrong: "n % 4 == 1" },
  9657: { words: ["CY", "SK"], right: "(n % 7) * (n % 7 - 2) == 0", wrong: "n % 2 == 0" },
  9660: { words: ["CY", "SK"], right: "(n % 7) * (n % 7 - 2) == 0", wrong: "n % 7 == 0" },
  11868: { words: ["koosaga", "cubelover"], right: "x != 0", wrong: "x % 2 != 0" },
  11694: { words: ["koosaga", "cubelover"], right: "(x != 0) == (top > 1)", wrong: "x != 0" },
};

export const NUMBERS = Object.keys(PROBLEMS);
export const STUDENTS = 30;

function inPython(condition: string, [yes, no]: string[]): string {
  const piles = `x = top = 0
for pile in map(int, input().split()):
    x ^= pile
    top = max(top, pile)
`;
  return `n = int(input())
${yes === "koosaga" ? piles : ""}print("${yes}" if ${condition} else "${no}")
`;
}

function inCpp(condition: string, [yes, no]: string[], headers: string[]): string {
  const piles = `  vector<int> piles(n);
  int x = 0, top = 0;
  for (int& pile : piles) cin >> pile, x ^= pile, top = max(top, pile);
`;
  return `${headers.map((header) => `#include <${header}>\n`).join("")}using namespace std;
int main() {
  long long n;
  cin >> n;
${yes === "koosaga" ? piles : ""}  cout << (${condition} ? "${yes}" : "${no}") << endl;
}
`;
}

export function handIns(students = STUDENTS) {
  const files: Record<string, string> = {};
  let passes = 0;
  for (let student = 0; student < students; student++) {
    for (const [at, [number, { words, right, wrong }]] of Object.entries(PROBLEMS).entries()) {
      const isRight = (student + 3 * at + (student >> 1)) % 10 >= 3;
      const condition = isRight ? right : wrong;
      const headers = student % 4 === 1 ? ["bits/stdc++.h"] : ["algorithm", "iostream", "vector"];
      if (student % 2 === 0)
        files[`student${student}/${number}.py`] = `# ${student}\n${inPython(condition, words)}`;
      else
        files[`student${student}/${number}.cpp`] =
          `// ${student}\n${inCpp(condition, words, headers)}`;
      if (isRight) passes++;
    }
  }
  return { files, passes };
}
