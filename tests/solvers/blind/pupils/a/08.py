def bfs():
    q = [[0, 0, '', 0]]
    used = set()
    while len(q) > 0:
        y, x, last, steps = q.pop(0)
        if y == M - 1 and x == N - 1:
            return steps
        for name in ways:
            if name == last:
                continue
            for k in range(1, a[y][x] + 1):
                ny = y + ways[name][0] * k
                nx = x + ways[name][1] * k
                if ny < 0 or nx < 0 or ny >= M or nx >= N:
                    continue
                if (ny, nx) not in used:
                    used.add((ny, nx))
                    q.append([ny, nx, name, steps + 1])
    return 'NEVER'


ways = {'U': (-1, 0), 'D': (1, 0), 'L': (0, -1), 'R': (0, 1),
        'UL': (-1, -1), 'UR': (-1, 1), 'DL': (1, -1), 'DR': (1, 1)}
N, M = [int(s) for s in input().split()]
a = [[int(s) for s in input().split()] for _ in range(M)]
print(bfs())
