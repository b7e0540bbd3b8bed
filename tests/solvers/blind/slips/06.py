from collections import deque

DX = [0, 0, 1, -1, 1, 1, -1, -1]
DY = [1, -1, 0, 0, 1, -1, 1, -1]


def bfs(grid, m, n):
    used = [[[False] * 8] * n for i in range(m)]
    q = deque([(0, 0, -1, 0)])
    while q:
        x, y, last, t = q.popleft()
        if (x, y) == (m - 1, n - 1):
            return t
        for d in range(8):
            if d == last:
                continue
            nx = x + DX[d] * grid[x][y]
            ny = y + DY[d] * grid[x][y]
            if 0 <= nx < m and 0 <= ny < n and not used[nx][ny][d]:
                used[nx][ny][d] = True
                q.append((nx, ny, d, t + 1))
    return "NEVER"


n, m = map(int, input().split())
grid = []
for i in range(m):
    grid.append([int(s) for s in input().split()])
print(bfs(grid, m, n))
