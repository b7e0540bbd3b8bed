import sys
from collections import deque
read = sys.stdin.readline
C, R = map(int, read().split())
PAD = 13
W = C + 2 * PAD
flat = [0] * (W * (R + 2 * PAD))
for r in range(R):
    base = (r + PAD) * W + PAD
    flat[base:base + C] = map(int, read().split())
offs = [-W - 1, -W, -W + 1, -1, 1, W - 1, W, W + 1]
src = PAD * W + PAD
dst = src + (R - 1) * W + C - 1
vis = [[False] * len(flat) for _ in offs]
dq = deque()
dq.append((src, -1, 0))
while dq:
    p, pre, step = dq.popleft()
    if p == dst:
        print(step)
        sys.exit(0)
    for k in range(8):
        t = p + offs[k] * flat[p]
        if k != pre and flat[t] and not vis[k][t]:
            vis[k][t] = True
            dq.append((t, pre, step + 1))
print("NEVER")
