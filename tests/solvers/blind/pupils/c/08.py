n, m = map(int, input().split())
a = []
for i in range(m):
    a.append([int(s) for s in input().split()])

been = set()
been.add((0, 0))
now = [(0, 0, "")]
count = 0
found = False
while len(now) > 0 and not found:
    nxt = []
    for y, x, way in now:
        if y == m - 1 and x == n - 1:
            found = True
            break
        k = a[y][x]
        options = [(y - k, x, "U"), (y + k, x, "D"),
                   (y, x - k, "L"), (y, x + k, "R")]
        for yy, xx, name in options:
            if yy < 0 or xx < 0 or yy >= m or xx >= n:
                continue
            if name != way and (yy, xx) not in been:
                been.add((yy, xx))
                nxt.append((yy, xx, name))
    if not found:
        count += 1
    now = nxt

if found:
    print(count)
else:
    print("NEVER")
