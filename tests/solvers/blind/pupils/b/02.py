from collections import deque

n, m = map(int, input().split())
city = []
for _ in range(m):
    city.append(list(map(int, input().split())))

moves = [(0, 1), (1, 1), (1, 0), (1, -1), (0, -1), (-1, -1), (-1, 0), (-1, 1)]


def solve():
    q = deque()
    q.append((0, 0, (0, 0), 0))
    seen = set()
    while q:
        r, c, before, cnt = q.popleft()
        k = city[r][c]
        for mv in moves:
            if mv == before or mv == (-before[0], -before[1]):
                continue
            r2 = r + mv[0] * k
            c2 = c + mv[1] * k
            if 0 <= r2 < m and 0 <= c2 < n and (r2, c2, mv) not in seen:
                if r2 == m - 1 and c2 == n - 1:
                    return cnt + 1
                seen.add((r2, c2, mv))
                q.append((r2, c2, mv, cnt + 1))
    return "NEVER"


print(solve())
