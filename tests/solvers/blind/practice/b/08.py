import sys


def main():
    data = list(map(int, sys.stdin.read().split()))
    n, m = data[0], data[1]
    a = [data[2 + i * n:2 + (i + 1) * n] for i in range(m)]
    dx = (-1, -1, -1, 0, 0, 1, 1, 1)
    dy = (-1, 0, 1, -1, 1, -1, 0, 1)
    vis = bytearray(100 * 100 * 8)
    now = [(0, 0, -1)]
    ans = 0
    while now:
        nxt = []
        for x, y, d in now:
            if x == m - 1 and y == n - 1:
                print(ans)
                return
            for i in range(8):
                u = x + dx[i] * a[x][y]
                v = y + dy[i] * a[x][y]
                if i != d and 0 <= u < m and 0 <= v < n:
                    key = (u * m + v) * 8 + i
                    if not vis[key]:
                        vis[key] = 1
                        nxt.append((u, v, i))
        now = nxt
        ans += 1
    print("NEVER")


main()
