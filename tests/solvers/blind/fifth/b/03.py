n, m = map(int, input().split())
city = []
for i in range(m):
    city.append(list(map(int, input().split())))

ways = [(0, 1), (1, 1), (1, 0), (1, -1), (0, -1), (-1, -1), (-1, 0), (-1, 1)]


def solve():
    now = [(0, 0, -1)]
    seen = set()
    count = 0
    while now:
        nxt = []
        for r, c, last in now:
            if r == m - 1 and c == n - 1:
                return count
            k = city[r][c]
            for w in range(8):
                if last != -1 and w % 4 == last % 4:
                    continue
                r2 = r + ways[w][0] * k
                c2 = c + ways[w][1] * k
                if 0 <= r2 < m and 0 <= c2 < n and (r2, c2, w) not in seen:
                    seen.add((r2, c2, w))
                    nxt.append((r2, c2, w))
        now = nxt
        count += 1
    return "NEVER"


print(solve())
