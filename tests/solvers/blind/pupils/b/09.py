import sys

data = sys.stdin.read().split()
W = int(data[0])
H = int(data[1])
a = [[int(data[2 + i * W + j]) for j in range(W)] for i in range(H)]
di = [-1, -1, -1, 0, 0, 1, 1, 1]
dj = [-1, 0, 1, -1, 1, -1, 0, 1]
was = [[[False] * 8 for j in range(W)] for i in range(H)]

cur = [(0, 0, 0)]
steps = 0
found = False
while len(cur) > 0 and not found:
    nxt = []
    for i, j, d in cur:
        if i == H - 1 and j == W - 1:
            found = True
            break
        for t in range(8):
            if t == d:
                continue
            ni = i + di[t] * a[i][j]
            nj = j + dj[t] * a[i][j]
            if ni < 0 or ni >= H or nj < 0 or nj >= H:
                continue
            if not was[ni][nj][t]:
                was[ni][nj][t] = True
                nxt.append((ni, nj, t))
    if not found:
        steps += 1
    cur = nxt

if found:
    print(steps)
else:
    print("NEVER")
