from collections import deque

DIRS = [(0, 1), (1, 0), (0, -1), (-1, 0), (1, 1), (1, -1), (-1, 1), (-1, -1)]


def bfs(g, rows, cols):
    q = deque([(0, 0, 0, 0, 0)])
    seen = set()
    while q:
        r, c, pr, pc, step = q.popleft()
        k = g[r][c]
        for dr, dc in DIRS:
            if (dr, dc) == (pr, pc) or (dr, dc) == (-pr, -pc):
                continue
            nr, nc = r + dr * k, c + dc * k
            if not (0 <= nr < rows and 0 <= nc < cols):
                continue
            if nr == rows - 1 and nc == cols - 1:
                return step + 1
            if (nr, nc, dr, dc) not in seen:
                seen.add((nr, nc, dr, dc))
                q.append((nr, nc, dr, dc, step + 1))
    return "NEVER"


n, m = map(int, input().split())
city = [list(map(int, input().split())) for _ in range(m)]
print(bfs(city, m, n))
