n, m = map(int, input().split())
a = []
for i in range(m):
    a.append(list(map(int, input().split())))

moves = [(0, 1), (1, 0), (0, -1), (-1, 0), (1, 1), (1, -1), (-1, 1), (-1, -1)]
q = [(0, 0, None, 0)]
been = set()
ans = "NEVER"
for x, y, last, cnt in q:
    if x == m - 1 and y == n - 1:
        ans = cnt
        break
    k = a[x][y]
    for d in moves:
        jump = (d[0] * k, d[1] * k)
        if jump == last:
            continue
        nx = x + d[0] * k
        ny = y + d[1] * k
        try:
            a[nx][ny]
        except IndexError:
            continue
        if (nx, ny, jump) not in been:
            been.add((nx, ny, jump))
            q.append((nx, ny, jump, cnt + 1))
print(ans)
