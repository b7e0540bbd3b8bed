from collections import deque

lie, hang = map(int, input().split())
ditu = []
for i in range(hang):
    ditu.append(list(map(int, input().split())))

fx = [(-1, 0), (-1, 1), (0, 1), (1, 1), (1, 0), (1, -1), (0, -1), (-1, -1)]


def zou():
    q = deque()
    q.append((0, 0, -1, 0))
    used = set()
    while q:
        r, c, pre, bu = q.popleft()
        for k in range(8):
            if pre != -1 and k % 4 == pre % 4:
                continue
            nr = r + fx[k][0] * ditu[r][c]
            nc = c + fx[k][1] * ditu[r][c]
            if 0 <= nr < hang and 0 <= nc < lie:
                if nr == hang - 1 and nc == lie - 1:
                    return bu + 1
                if (nr, nc, k) not in used:
                    used.add((nr, nc, k))
                    q.append((nr, nc, k, bu + 1))
    return "NEVER"


print(zou())
