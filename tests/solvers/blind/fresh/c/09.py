n, m = map(int, input().split())
mp = []
for i in range(m):
    mp.append([int(s) for s in input().split()])

dx = [0, 0, 1, -1, 1, 1, -1, -1]
dy = [1, -1, 0, 0, 1, -1, 1, -1]
vis = [[[False] * 8] * n for i in range(m)]
q = [(0, 0, -1, 0)]
h = 0
ans = -1
while h < len(q):
    x, y, f, t = q[h]
    h += 1
    if x == m - 1 and y == n - 1:
        ans = t
        break
    for k in range(8):
        if k == f:
            continue
        xx = x + dx[k] * mp[x][y]
        yy = y + dy[k] * mp[x][y]
        if xx < 0 or yy < 0 or xx >= m or yy >= n:
            continue
        if not vis[xx][yy][k]:
            vis[xx][yy][k] = True
            q.append((xx, yy, k, t + 1))

if ans == -1:
    print("NEVER")
else:
    print(ans)
