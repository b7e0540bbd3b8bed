import sys
from collections import deque


def main():
    data = sys.stdin.read().split()
    w = int(data[0])
    h = int(data[1])
    a = [int(s) for s in data[2:]]
    dirs = [(i, j) for i in (-1, 0, 1) for j in (-1, 0, 1) if i != 0 or j != 0]
    dist = [[-1] * 9 for _ in range(w * h)]
    dist[0][8] = 0
    dq = deque()
    dq.append((0, 8))
    while dq:
        pos, pre = dq.popleft()
        if pos == w * h - 1:
            print(dist[pos][pre])
            return
        y, x = divmod(pos, w)
        for d, (dy, dx) in enumerate(dirs):
            if d == pre:
                continue
            ny = y + dy * a[pos]
            nx = x + dx * a[pos]
            if ny < 0 or ny >= h:
                continue
            if nx < 0 or nx > w:
                continue
            to = ny * w + nx
            if dist[to][d] < 0:
                dist[to][d] = dist[pos][pre] + 1
                dq.append((to, d))
    print('NEVER')


main()
