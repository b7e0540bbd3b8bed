from collections import deque

moves = [(0, 1), (1, 0), (0, -1), (-1, 0),
         (1, 1), (1, -1), (1, -1), (-1, -1)]


def solve():
    w, h = map(int, input().split())
    city = [list(map(int, input().split())) for _ in range(h)]
    dist = {(0, 0, -1): 0}
    todo = deque([(0, 0, -1)])
    while todo:
        state = todo.popleft()
        r, c, last = state
        if r == h - 1 and c == w - 1:
            return dist[state]
        power = city[r][c]
        for k, (dr, dc) in enumerate(moves):
            if k == last:
                continue
            nr = r + dr * power
            nc = c + dc * power
            if 0 <= nr < h and 0 <= nc < w and (nr, nc, k) not in dist:
                dist[(nr, nc, k)] = dist[state] + 1
                todo.append((nr, nc, k))
    return "NEVER"


print(solve())
