import sys
data = [int(t) for t in sys.stdin.read().split()]
W, H = data[0], data[1]
a = [data[2 + i * W: 2 + (i + 1) * W] for i in range(H)]
DX = [-1, -1, -1, 0, 0, 1, 1, 1]
DY = [-1, 0, 1, -1, 1, -1, 0, 1]
mark = [[[False] * 8 for j in range(W)] for i in range(H)]
def go():
    now = [(0, 0, -1)]
    step = 0
    while len(now) > 0:
        new = []
        for i, j, p in now:
            if i == H - 1 and j == W - 1:
                return step
            k = a[i][j]
            for d in range(8):
                x = i + DX[d] * k
                y = j + DY[d] * k
                if 0 <= x < H and 0 < y < W:
                    if d != p and not mark[x][y][d]:
                        mark[x][y][d] = True
                        new.append((x, y, d))
        now = new
        step += 1
    return -1
ans = go()
if ans == -1:
    print('NEVER')
else:
    print(ans)
