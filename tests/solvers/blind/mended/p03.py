import sys


def bfs(city, width, height):
    steps = {(1, 1, None): 0}
    states = [(1, 1, None)]
    for state in states:
        x, y, before = state
        if x == width and y == height:
            return steps[state]
        magic = city[(y - 1) * width + x - 1]
        for way in ((1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0), (-1, -1), (0, -1), (1, -1)):
            if way == before:
                continue
            x1 = x + way[0] * magic
            y1 = y + way[1] * magic
            if x1 in range(1, width + 1) and y1 in range(1, height + 1):
                new = (x1, y1, way)
                if new not in steps:
                    steps[new] = steps[state] + 1
                    states.append(new)
    return None


data = [int(t) for t in sys.stdin.read().split()]
result = bfs(data[2:], data[0], data[1])
if result is not None:
    print(result)
else:
    print("NEVER")
