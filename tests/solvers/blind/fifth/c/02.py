n, m = map(int, input().split())
a = []
for i in range(m):
    a.append(list(map(int, input().split())))

moves = [(0, 1), (1, 0), (0, -1), (-1, 0), (1, 1), (1, -1), (-1, 1), (-1, -1)]
now = [(0, 0, None)]
seen = set(now)
cnt = 1
ok = False
while len(now) > 0:
    nxt = []
    for r, c, last in now:
        if r == m - 1 and c == n - 1:
            ok = True
            break
        for mv in moves:
            if mv == last:
                continue
            for k in range(1, a[r][c] + 1):
                r2 = r + mv[0] * k
                c2 = c + mv[1] * k
                if r2 < 0 or r2 >= m or c2 < 0 or c2 >= n:
                    break
                if (r2, c2, mv) not in seen:
                    seen.add((r2, c2, mv))
                    nxt.append((r2, c2, mv))
    if ok:
        break
    now = nxt
    cnt += 1

if ok:
    print(cnt)
else:
    print("NEVER")
