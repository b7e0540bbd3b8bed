w, h = map(int, input().split())
a = [list(map(int, input().split())) for _ in range(h)]
BIG = 10 ** 9
DI = [-1, -1, -1, 0, 0, 1, 1, 1]
DJ = [-1, 0, 1, -1, 1, -1, 0, 1]

# f[i][j][d]: jumps to (i, j), last direction d
f = [[[BIG] * 8 for j in range(w)] for i in range(h)]
f[0][0] = [0] * 8

for i in range(h):
    for j in range(w):
        for d in range(8):
            x = i + DI[d] * a[i][j]
            y = j + DJ[d] * a[i][j]
            if x < 0 or x >= h or y < 0 or y >= w:
                continue
            t = min(f[i][j][:d] + f[i][j][d + 1:]) + 1
            if t < f[x][y][d]:
                f[x][y][d] = t

res = min(f[h - 1][w - 1])
if res >= BIG:
    print("NEVER")
else:
    print(res)
