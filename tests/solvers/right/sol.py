import sys


def solve(cols, rows, values):
    moves = [(dr, dc) for dr in (-1, 0, 1) for dc in (-1, 0, 1) if dr or dc]
    level, seen, jumps = [(0, 0, None)], set(), 0
    while level:
        following = []
        for row, col, last in level:
            if (row, col) == (rows - 1, cols - 1):
                return jumps
            length = values[row * cols + col]
            for move in moves:
                r, c = row + move[0] * length, col + move[1] * length
                if move is not last and 0 <= r < rows and 0 <= c < cols and (r, c, move) not in seen:
                    seen.add((r, c, move))
                    following.append((r, c, move))
        level, jumps = following, jumps + 1
    return "NEVER"


numbers = [int(word) for word in sys.stdin.read().split()]
print(solve(numbers[0], numbers[1], numbers[2:]))
