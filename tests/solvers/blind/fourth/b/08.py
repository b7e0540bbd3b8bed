from collections import deque

n, m = map(int, input().split())
city = []
for _ in range(m):
    city.append(list(map(int, input().split())))

ways = [(0, 1), (1, 0), (0, -1), (-1, 0), (1, 1), (1, -1), (-1, 1), (-1, -1)]


def solve():
    q = deque([(0, 0, city[0][0], 0)])
    seen = {(0, 0)}
    while q:
        r, c, power, cnt = q.popleft()
        if r == m - 1 and c == n - 1:
            return cnt
        for a, b in ways:
            nr = r + a * power
            nc = c + b * power
            try:
                nxt = city[nr][nc]
            except IndexError:
                continue
            if (nr, nc) not in seen:
                seen.add((nr, nc))
                q.append((nr, nc, nxt, cnt + 1))
    return "NEVER"


print(solve())
