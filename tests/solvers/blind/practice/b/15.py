n, m = map(int, input().split())
a = []
for i in range(m):
    a.append([int(t) for t in input().split()])
way = [[-1, 0], [-1, 1], [0, 1], [1, 1], [1, 0], [1, -1], [0, -1], [-1, -1]]
book = {(0, 0, -1): 0}
lst = [(0, 0, -1)]
ans = 'NEVER'
for now in lst:
    x, y, f = now
    if x == m - 1 and y == n - 1:
        ans = book[now]
        break
    far = a[x][y] + 1
    for i in range(8):
        if i == f:
            continue
        x2 = x + way[i][0] * far
        y2 = y + way[i][1] * far
        try:
            a[x2][y2]
        except IndexError:
            continue
        if (x2, y2, i) not in book:
            book[(x2, y2, i)] = book[now] + 1
            lst.append((x2, y2, i))
print(ans)
