import sys

pairs = [line.strip().split("-") for line in open(sys.argv[1])]
pairs += [[b, a] for a, b in pairs]


def allowed(path, cave, part):
    if cave == "start": return False
    if cave.isupper() or cave not in path: return True
    small = [c for c in path if c.islower()]
    return part == 2 and len(small) == len(set(small))


def paths(part):
    found, stack = [], [["start"]]
    while stack:
        path = stack.pop()
        if path[-1] == "end":
            found.append(path)
            continue
        for a, b in pairs:
            if a == path[-1] and allowed(path, b, part):
                stack.append(path + [b])
    return found


for part in 1, 2:
    print(f"Day 12, part {part}: there are {len(paths(part)):,} paths")
