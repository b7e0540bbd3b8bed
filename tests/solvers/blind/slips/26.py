s = input().split()
n = int(s[0])
m = int(s[1])
a = []
for i in range(m):
    a.append(list(map(int, input().split())))
q = [[0, 0, 0, 0, 0]]
v = set()
h = 0
ans = -1
while h < len(q) and ans == -1:
    x, y, px, py, k = q[h]
    h = h + 1
    if x == m - 1 and y == n - 1:
        ans = k
    for i in range(-1, 2):
        for j in range(-1, 1):
            if i == 0 and j == 0:
                continue
            if i == px and j == py:
                continue
            x2 = x + i * a[x][y]
            y2 = y + j * a[x][y]
            if x2 < 0 or x2 >= m or y2 < 0 or y2 >= n:
                continue
            if (x2, y2, i, j) not in v:
                v.add((x2, y2, i, j))
                q.append([x2, y2, i, j, k + 1])
if ans == -1:
    print("NEVER")
else:
    print(ans)
