from collections import deque

n, m = map(int, input().split())
grid = [list(map(int, input().split())) for _ in range(m)]
moves = [(0, 1), (1, 0), (0, -1), (-1, 0)]

todo = deque([(0, 0, 0)])
visited = {(0, 0)}
answer = "NEVER"
while todo:
    r, c, cnt = todo.popleft()
    if (r, c) == (m - 1, n - 1):
        answer = cnt
        break
    k = grid[r][c]
    for a, b in moves:
        nr = r + a * k
        nc = c + b * k
        if 0 <= nr < m and 0 <= nc < n and (nr, nc) not in visited:
            visited.add((nr, nc))
            todo.append((nr, nc, cnt + 1))
print(answer)
