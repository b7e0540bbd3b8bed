from collections import deque

n, m = map(int, input().split())
a = []
for i in range(m):
    a.append(list(map(int, input().split())))

fang = [(0, 1), (1, 0), (0, -1), (-1, 0), (1, 1), (1, -1), (-1, 1), (-1, -1)]
zou = set()
q = deque()
q.append((0, 0, -1, 0))
ans = -1
while q:
    x, y, last, bu = q.popleft()
    if x == m - 1 and y == n - 1:
        ans = bu
        break
    for i in range(8):
        if i == last:
            continue
        nx = x
        ny = y
        for j in range(a[x][y]):
            nx += fang[i][0]
            ny += fang[i][1]
            if nx < 0 or nx >= m or ny < 0 or ny >= n:
                break
            if (nx, ny, i) not in zou:
                zou.add((nx, ny, i))
                q.append((nx, ny, i, bu + 1))
if ans == -1:
    print("NEVER")
else:
    print(ans)
