import { readFile } from "node:fs/promises";

const exits = {};
for (const line of (await readFile("input.txt", "utf8")).trim().split("\n")) {
  const [a, b] = line.split("-");
  if (b !== "start") (exits[a] ??= []).push(b);
  if (a !== "start") (exits[b] ??= []).push(a);
}
const isSmall = (cave) => cave === cave.toLowerCase();
const memo = new Map();
function count(cave, seen, spare) {
  if (cave === "end") return 1;
  const key = `${cave} ${[...seen].sort()} ${spare}`;
  if (memo.has(key)) return memo.get(key);
  let total = 0;
  for (const to of exits[cave] ?? []) {
    const again = seen.has(to);
    if (again && !spare) continue;
    if (isSmall(to)) seen.add(to);
    total += count(to, seen, spare && !again);
    if (!again) seen.delete(to);
  }
  memo.set(key, total);
  return total;
}
console.time("both");
console.log("Answer 1:", count("start", new Set(), false));
console.log("Answer 2:", count("start", new Set(), true));
console.timeEnd("both");
