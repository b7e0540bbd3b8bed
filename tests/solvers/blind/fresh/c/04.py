import sys
from collections import deque

data = list(map(int, sys.stdin.read().split()))
cols, rows = data[0], data[1]
grid = [data[2 + r * cols:2 + (r + 1) * cols] for r in range(rows)]
moves = [(a, b) for a in (-1, 0, 1) for b in (-1, 0, 1) if a or b]


def solve():
    start = (0, 0, 0, 0)
    dist = {start: 0}
    todo = deque([start])
    while todo:
        state = todo.popleft()
        r, c, pr, pc = state
        if (r, c) == (rows - 1, cols - 1):
            return dist[state]
        for dr, dc in moves:
            if (dr, dc) in ((pr, pc), (-pr, -pc)):
                continue
            nr = r + dr * grid[r][c]
            nc = c + dc * grid[r][c]
            new = (nr, nc, dr, dc)
            if 0 <= nr < rows and 0 <= nc < cols and new not in dist:
                dist[new] = dist[state] + 1
                todo.append(new)
    return "NEVER"


print(solve())
