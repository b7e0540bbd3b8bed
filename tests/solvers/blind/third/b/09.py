import sys
from collections import deque

DIRS = [(-1, 0), (-1, 1), (0, 1), (1, 1), (1, 0), (1, -1), (0, -1), (-1, -1)]


class Maze:
    def __init__(self, data):
        self.w = int(data[0])
        self.h = int(data[1])
        self.cells = []
        pos = 2
        for y in range(self.h):
            self.cells.append([int(v) for v in data[pos:pos + self.w]])
            pos += self.w
        self.done = []
        for y in range(self.h):
            self.done.append([[False] * 8] * self.w)

    def finished(self, y, x):
        return y == self.h - 1 and x == self.w - 1

    def shortest(self):
        if self.finished(0, 0):
            return 0
        q = deque()
        q.append((0, 0, -1, 0))
        while q:
            y, x, prev, cnt = q.popleft()
            power = self.cells[y][x]
            for k in range(8):
                if k == prev:
                    continue
                ny = y + DIRS[k][0] * power
                nx = x + DIRS[k][1] * power
                if 0 <= ny < self.h and 0 <= nx < self.w:
                    if self.finished(ny, nx):
                        return cnt + 1
                    if not self.done[ny][nx][k]:
                        self.done[ny][nx][k] = True
                        q.append((ny, nx, k, cnt + 1))
        return None


def main():
    maze = Maze(sys.stdin.read().split())
    ans = maze.shortest()
    if ans is None:
        print("NEVER")
    else:
        print(ans)


main()
