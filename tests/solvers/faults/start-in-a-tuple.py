from collections import deque
n, m = map(int, input().split())
g = [list(map(int, input().split())) for _ in range(m)]
D = [(0,1),(1,1),(1,0),(1,-1),(0,-1),(-1,-1),(-1,0),(-1,1)]
dist = [[[0]*8 for _ in range(n)] for _ in range(m)]
q = deque([(0, 0, 0)])
ans = "NEVER"
while q:
    r, c, last = q.popleft()
    s = dist[r][c][last]
    if r == m-1 and c == n-1:
        ans = s
        break
    for k, (dr, dc) in enumerate(D):
        nr, nc = r+dr*g[r][c], c+dc*g[r][c]
        if k != last and 0 <= nr < m and 0 <= nc < n and not dist[nr][nc][k]:
            dist[nr][nc][k] = s+1
            q.append((nr, nc, k))
print(ans)
