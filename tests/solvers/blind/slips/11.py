import sys
import heapq

def shortest(a, rows, cols):
    dirs = ((-1, 0), (-1, 1), (0, 1), (1, 1), (1, 0), (1, -1), (0, -1), (-1, -1))
    best = {(0, 0, 8): 0}
    heap = [(0, 0, 0, 8)]
    while heap:
        cost, i, j, p = heapq.heappop(heap)
        if i == rows - 1 and j == cols - 1:
            return cost
        x = a[i * cols + j]
        for k, (di, dj) in enumerate(dirs):
            u, v = i + di * x, j + dj * x
            if k == p or u < 0 or v < 0 or u >= rows or v >= cols:
                continue
            if cost + 1 < best.get((u, v, k), 10 ** 9):
                best[u, v, k] = cost + 1
                heapq.heappush(heap, (cost + 1, u, v, k))
    return None

data = list(map(int, sys.stdin.read().split()))
res = shortest(data[2:], data[1], data[0])
if res:
    print(res)
else:
    print("NEVER")
