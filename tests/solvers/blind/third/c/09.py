import sys
from collections import deque
from itertools import product

DIRS = [d for d in product((-1, 0, 1), repeat=2) if d != (0, 0)]


def read_city():
    data = [int(t) for t in sys.stdin.read().split()]
    width, height = data[:2]
    cells = data[2:]
    return [cells[r * width:(r + 1) * width] for r in range(height)]


def fewest_jumps(city):
    height, width = len(city), len(city[0])
    goal = (height - 1, width - 1)
    used = [[0] * width for _ in range(height)]
    todo = deque([(0, 0, -1, 0)])
    while todo:
        r, c, prev, jumps = todo.popleft()
        if (r, c) == goal:
            return jumps
        size = city[r][c]
        for i, (dr, dc) in enumerate(DIRS):
            nr, nc = r + dr * size, c + dc * size
            if i == prev or not (0 <= nr < height and 0 <= nc < width):
                continue
            if used[nr][nc] >> i & 1:
                continue
            used[nr][nc] |= 1 << i
            todo.append((nr, nc, i, jumps + 1))
    return None


def main():
    result = fewest_jumps(read_city())
    print(result if result else "NEVER")


if __name__ == "__main__":
    main()
