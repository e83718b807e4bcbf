const rows = require("fs").readFileSync(`${__dirname}/../inputs/day12.txt`, "utf8").trim().split("\n");
const width = rows[0].length;
const text = rows.join("");
const heights = [...text.replace("S", "a").replace("E", "z")].map((c) => c.charCodeAt(0) - 97);
const steps = new Array(text.length).fill(Infinity);
const queue = [text.indexOf("E")];
steps[queue[0]] = 0;
while (queue.length > 0) {
  const here = queue.shift();
  const around = [here - width, here + width];
  if (here % width > 0) around.push(here - 1);
  if (here % width < width - 1) around.push(here + 1);
  for (const next of around) {
    if (next < 0 || next >= text.length || steps[next] !== Infinity) continue;
    if (heights[here] - heights[next] > 1) continue;
    steps[next] = steps[here] + 1;
    queue.push(next);
  }
}
const lows = steps.filter((n, cell) => heights[cell] === 0);
console.log({ part1: steps[text.indexOf("S")], part2: Math.min(...lows) });
