n, m = [int(t) for t in input().split()]
a = [[int(t) for t in input().split()] for i in range(m)]
seen = {}
now = [[0, 0, 0, 0]]
step = 0
ok = False
while len(now) > 0:
    nxt = []
    for x, y, p, q in now:
        if x == m - 1 and y == n - 1:
            ok = True
            break
        for i in [-1, 0, 1]:
            for j in [-1, 0, 1]:
                if i == 0 and j == 0:
                    continue
                if i == p and j == q:
                    continue
                for k in [a[x][y]]:
                    x2 = x + i * k
                    y2 = y + j * k
                    if x2 < 0 or y2 < 0 or x2 >= m or y2 >= n:
                        break
                    if (x2, y2, i, j) not in seen:
                        seen[(x2, y2, i, j)] = 1
                        nxt.append([x2, y2, i, j])
    if ok:
        break
    now = nxt
    step = step + 1
if ok:
    print(step)
else:
    print("NEVER")
