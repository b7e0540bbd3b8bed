from collections import deque

n, m = map(int, input().split())
city = []
for i in range(m):
    city.append(list(map(int, input().split())))

ways = [(0, 1), (1, 1), (1, 0), (1, -1), (0, -1), (-1, -1), (-1, 0), (-1, 1)]


def search():
    q = deque()
    q.append((0, 0, -1, 0))
    seen = set()
    while q:
        r, c, last, cnt = q.popleft()
        if r == m - 1 and c == n - 1:
            return cnt
        k = city[r][c]
        for d in range(8):
            if last != -1 and d % 4 == last % 4:
                continue
            r2 = r + ways[d][0] * k
            c2 = c + ways[d][1] * k
            if 0 <= r2 < m and 0 <= c2 < n and (r2, c2, d) not in seen:
                seen.add((r2, c2, d))
                q.append((r2, c2, d, cnt + 1))
    return -1


print(search())
