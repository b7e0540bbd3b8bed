import sys
from collections import deque
def main():
    w, h = map(int, input().split())
    g = [list(map(int, input().split())) for _ in range(h)]
    D = [(a, b) for a in (-1, 0, 1) for b in (-1, 0, 1) if a or b]
    q = deque([(0, 0, None, 0)])
    seen = set()
    while q:
        r, c, last, s = q.pop()
        if (r, c) == (h - 1, w - 1):
            return s
        for d in D:
            if d == last:
                continue
            nr = r + d[0] * g[r][c]
            nc = c + d[1] * g[r][c]
            if 0 <= nr < h and 0 <= nc < w and (nr, nc, d) not in seen:
                seen.add((nr, nc, d))
                q.append((nr, nc, d, s + 1))
    return "NEVER"
print(main())
