import sys
from collections import deque

grid = [list(line) for line in sys.stdin.read().splitlines()]
rows, cols = len(grid), len(grid[0])
cells = [(r, c) for r in range(rows) for c in range(cols)]
start = next((r, c) for r, c in cells if grid[r][c] == "S")
end = next((r, c) for r, c in cells if grid[r][c] == "E")


def height(r, c):
    return ord({"S": "a", "E": "z"}.get(grid[r][c], grid[r][c]))


def search(starts):
    queue, seen = deque((r, c, 0) for r, c in starts), set()
    while queue:
        r, c, steps = queue.popleft()
        if (r, c) in seen: continue
        seen.add((r, c))
        if (r, c) == end:
            return steps
        for y, x in (r + 1, c), (r, c + 1), (r - 1, c), (r, c - 1):
            if 0 <= y < rows and 0 <= x < cols and (y, x) not in seen and height(y, x) - height(r, c) <= 1:
                queue.append((y, x, steps + 1))


print("Part 1:", search([start]))
print("Part 2:", search([cell for cell in cells if height(*cell) == ord("a")]))
