from collections import deque
from itertools import product

cols, rows = map(int, input().split())
maze = [[*map(int, input().split())] for _ in range(rows)]
ways = [w for w in product((-1, 0, 1), repeat=2) if w != (0, 0)]
table = [[{} for _ in range(cols)] for _ in range(rows)]
table[0][0][None] = 0
work = deque([(0, 0, None)])

while work:
    r, c, prev = work.popleft()
    size = maze[r][c]
    cost = table[r][c][prev] + 1
    for way in ways:
        y, x = r + way[0] * size, c + way[1] * size
        if way == prev or not (0 <= y < rows and 0 <= x < cols):
            continue
        if way not in table[y][x]:
            table[y][x][way] = cost
            work.append((y, x, way))

found = list(table[-1][-1].values())
print(max(found) if found else "NEVER")
