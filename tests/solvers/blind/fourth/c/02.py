import sys
from collections import deque

data = list(map(int, sys.stdin.read().split()))
n, m = data[0], data[1]
city = []
p = 2
for i in range(n):
    city.append(data[p:p + m])
    p += m

moves = [(0, 1), (1, 1), (1, 0), (1, -1), (0, -1), (-1, -1), (-1, 0), (-1, 1)]


def bfs():
    q = deque()
    q.append((0, 0, -1, 0))
    seen = set()
    while q:
        r, c, last, cnt = q.popleft()
        if r == n - 1 and c == m - 1:
            return cnt
        k = city[r][c]
        for d in range(8):
            if last != -1 and d % 4 == last % 4:
                continue
            nr = r + moves[d][0] * k
            nc = c + moves[d][1] * k
            if 0 <= nr < n and 0 <= nc < m and (nr, nc, d) not in seen:
                seen.add((nr, nc, d))
                q.append((nr, nc, d, cnt + 1))
    return "NEVER"


print(bfs())
