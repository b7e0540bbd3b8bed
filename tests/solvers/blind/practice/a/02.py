import sys
from collections import deque

data = list(map(int, sys.stdin.read().split()))
n, m = data[0], data[1]
g = [data[2 + i * m:2 + (i + 1) * m] for i in range(n)]
dirs = [(0, 1), (1, 0), (0, -1), (-1, 0), (1, 1), (1, -1), (-1, 1), (-1, -1)]

dist = {(0, 0): 0}
q = deque([(0, 0)])
ans = "NEVER"
while q:
    cur = q.popleft()
    x, y = cur
    if x == n - 1 and y == m - 1:
        ans = dist[cur]
        break
    for u, v in dirs:
        nx = x + u * g[x][y]
        ny = y + v * g[x][y]
        if 0 <= nx < n and 0 <= ny < m:
            nxt = (nx, ny)
            if nxt not in dist:
                dist[nxt] = dist[cur] + 1
                q.append(nxt)
print(ans)
