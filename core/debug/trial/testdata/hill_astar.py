import heapq, pathlib, time

began = time.time()
lines = (pathlib.Path(__file__).parent / "input.txt").read_text().split()
land = {(x, y): c for y, line in enumerate(lines) for x, c in enumerate(line)}
where = {c: p for p, c in land.items()}
start, goal = where["S"], where["E"]
land[start], land[goal] = "a", "z"


def estimate(p):
    return abs(p[0] - goal[0]) + abs(p[1] - goal[1])


def key(p):
    return p


def astar(source):
    heap, best = [(0, 0, source)], {key(source): 0}
    while heap:
        _, cost, (x, y) = heapq.heappop(heap)
        if (x, y) == goal:
            return cost
        for p in (x, y - 1), (x + 1, y), (x, y + 1), (x - 1, y):
            if p in land and ord(land[p]) <= ord(land[x, y]) + 1 and cost + 1 < best.get(key(p), 10**9):
                best[key(p)] = cost + 1
                heapq.heappush(heap, (cost + 1 + estimate(p), cost + 1, p))
    return 10**9


print(f"{len(lines)} rows of {len(lines[0])}, from {start} to {goal}")
print(astar(start))
feet = [(x, y) for (x, y), c in land.items() if c == "a" and "b" in (land.get(p) for p in [(x, y - 1), (x + 1, y), (x, y + 1), (x - 1, y)])]
print(min(astar(p) for p in feet))
print(f"took {time.time() - began:.3f}s")
