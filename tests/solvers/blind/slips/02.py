w, h = map(int, input().split())
board = [list(map(int, input().split())) for _ in range(h)]
moves = [(a, b) for a in (-1, 0, 1) for b in (-1, 0, 1) if a or b]

level = [(0, 0, None)]
seen = set(level)
steps = 0
answer = "NEVER"
while level:
    if any(r == h - 1 and c == w - 1 for r, c, _ in level):
        answer = steps
        break
    following = []
    for r, c, last in level:
        k = board[r][c]
        for mv in moves:
            state = (r + mv[0] * k, c + mv[1] * k, mv)
            if mv != last and 0 <= state[0] < h and 0 <= state[1] < w:
                if state not in seen:
                    seen.add(state)
                    following.append(state)
        steps += 1
    level = following
print(answer)
