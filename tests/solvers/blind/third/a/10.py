import sys
from collections import deque


def bfs(g, w, h):
    dirs = [(p, q) for p in (1, 0, -1) for q in (1, 0, -1) if p or q]
    seen = set()
    dq = deque([(0, 0, None, 0)])
    while dq:
        r, c, last, cnt = dq.popleft()
        if (r, c) == (h - 1, w - 1):
            return cnt
        k = g[r * w + c]
        for d in dirs:
            if d == last:  # 不能连续同方向
                continue
            nr, nc = r + d[0] * k, c + d[1] * k
            if 0 <= nr < h and 0 < nc < w:
                if (nr, nc, d) not in seen:
                    seen.add((nr, nc, d))
                    dq.append((nr, nc, d, cnt + 1))
    return 'NEVER'


data = [int(s) for s in sys.stdin.read().split()]
print(bfs(data[2:], data[0], data[1]))
