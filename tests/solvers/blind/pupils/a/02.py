from collections import deque

n, m = map(int, input().split())
city = []
for i in range(m):
    city.append(list(map(int, input().split())))

moves = [(0, 1), (1, 0), (0, -1), (-1, 0), (1, 1), (1, -1), (-1, 1), (-1, -1)]
dist = [[-1] * n for i in range(m)]
dist[0][0] = 0
q = deque()
q.append((0, 0))
while q:
    r, c = q.popleft()
    k = city[r][c]
    for dr, dc in moves:
        r2 = r + dr * k
        c2 = c + dc * k
        if 0 <= r2 < m and 0 <= c2 < n and dist[r2][c2] == -1:
            dist[r2][c2] = dist[r][c] + 1
            q.append((r2, c2))

if dist[m - 1][n - 1] == -1:
    print("NEVER")
else:
    print(dist[m - 1][n - 1])
