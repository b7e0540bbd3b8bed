import sys
from queue import SimpleQueue

class Castle:
    STEPS = [(0, 1), (1, 0), (1, 1), (0, -1), (-1, 0), (-1, -1), (1, -1), (-1, 1)]

    def __init__(self, text):
        it = map(int, text.split())
        self.cols = next(it)
        self.rows = next(it)
        self.cells = [[next(it) for _ in range(self.cols)] for _ in range(self.rows)]

    def index(self, r, c, d):
        return (r * self.rows + c) * 8 + d

    def neighbours(self, r, c, before):
        x = self.cells[r][c]
        for d, (a, b) in enumerate(self.STEPS):
            if d != before and 0 <= r + a * x < self.rows and 0 <= c + b * x < self.cols:
                yield r + a * x, c + b * x, d

    def solve(self):
        seen = bytearray(100 * 100 * 8)
        waiting = SimpleQueue()
        waiting.put(((0, 0, -1), 0))
        while not waiting.empty():
            state, jumps = waiting.get()
            if state[:2] == (self.rows - 1, self.cols - 1):
                return str(jumps)
            for other in self.neighbours(*state):
                key = self.index(*other)
                if not seen[key]:
                    seen[key] = 1
                    waiting.put((other, jumps + 1))
        return "NEVER"

print(Castle(sys.stdin.read()).solve())
