import sys
sys.setrecursionlimit(1000000)
INF = 10 ** 9
w, h = map(int, input().split())
a = []
for _ in range(h):
    a.append([int(t) for t in input().split()])
dx = [-1, -1, -1, 0, 0, 1, 1, 1]
dy = [-1, 0, 1, -1, 1, -1, 0, 1]
memo = {}


def f(x, y, d):
    if x == h - 1 and y == w - 1:
        return 0
    if (x, y, d) in memo:
        return memo[x, y, d]
    memo[x, y, d] = INF
    best = INF
    for i in range(8):
        p = x + dx[i] * a[x][y]
        q = y + dy[i] * a[x][y]
        if i != d and 0 <= p < h and 0 <= q < w:
            best = min(best, f(p, q, i) + 1)
    memo[x, y, d] = best
    return best


res = f(0, 0, -1)
print(res if res < INF else "NEVER")
