import sys
from collections import deque


def solve():
    data = sys.stdin.read().split()
    w = int(data[0])
    h = int(data[1])
    grid = [int(s) for s in data[2:]]
    dr = [1, 1, 1, 0, 0, -1, -1, -1]
    dc = [1, 0, -1, 1, -1, 1, 0, -1]
    step = [[-1] * 9 for _ in range(w * h)]
    step[0][8] = 0
    dq = deque()
    dq.append((0, 8))
    while dq:
        pos, d = dq.popleft()
        if pos == w * h - 1:
            return step[pos][d]
        r = pos // h
        c = pos % w
        for i in range(8):
            nr = r + dr[i] * grid[pos]
            nc = c + dc[i] * grid[pos]
            if i != d and 0 <= nr < h and 0 <= nc < w:
                to = nr * w + nc
                if step[to][i] < 0:
                    step[to][i] = step[pos][d] + 1
                    dq.append((to, i))
    return "NEVER"


print(solve())
