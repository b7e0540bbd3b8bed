from collections import deque
def run():
    n, m = map(int, input().split())
    t = [list(map(int, input().split())) for i in range(m)]
    if n * m == 1: return 0
    bits = [[0] * n for i in range(m)]
    ways = list(zip(range(8), (1, 1, 1, 0, 0, -1, -1, -1), (1, 0, -1, 1, -1, 1, 0, -1)))
    dq = deque([(0, 0, 0, -1)])
    while dq:
        cnt, r, c, old = dq.popleft()
        for w, a, b in ways:
            R = r + a * t[r][c]; C = c + b * t[r][c]
            if w == old or min(R, C) < 0 or R >= m or C >= n or bits[R][C] >> w & 1: continue
            if R == m - 1 and C == n - 1: return cnt
            bits[R][C] |= 1 << w
            dq.append((cnt + 1, R, C, w))
    return 'NEVER'
print(run())
