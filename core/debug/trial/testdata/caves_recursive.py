from collections import defaultdict
from functools import cache

exits = defaultdict(list)
for line in open("../inputs/day12.txt").read().splitlines():
    a, b = line.split("-")
    exits[a].append(b)
    exits[b].append(a)


@cache
def count(cave, seen, spare):
    if cave == "end": return 1
    if cave.islower(): seen = seen | {cave}
    total = 0
    for to in exits[cave]:
        if to not in seen:
            total += count(to, seen, spare)
        elif spare and to != "start":
            total += count(to, seen, False)
    return total


print(count("start", frozenset(), False))
print(count("start", frozenset(), True))
