import sys

data = list(map(int, sys.stdin.read().split()))
w = data[0]
h = data[1]
board = [data[2 + i * w:2 + (i + 1) * w] for i in range(h)]
moves = []
for a in (-1, 0, 1):
    for b in (-1, 0, 1):
        if a != 0 and b != 0:
            moves.append((a, b))
level = [(0, 0, (0, 0))]
seen = set()
jumps = 0
found = False
while level:
    nxt = []
    for r, c, prev in level:
        if (r, c) == (h - 1, w - 1):
            found = True
        v = board[r][c]
        for mv in moves:
            if mv == prev:
                continue
            nr = r + mv[0] * v
            nc = c + mv[1] * v
            if nr < 0 or nr >= h or nc < 0 or nc >= w:
                continue
            state = (nr, nc, mv)
            if state not in seen:
                seen.add(state)
                nxt.append(state)
    if found:
        break
    level = nxt
    jumps += 1
print(jumps if found else "NEVER")
