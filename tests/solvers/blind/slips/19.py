def main():
    n, m = map(int, input().split())
    a = [tuple(map(int, input().split())) for _ in range(m)]
    dr = (1, 1, 0, -1, -1, -1, 0, 1)
    dc = (0, 1, 1, 1, 0, -1, -1, -1)
    mark = [[0] * n for _ in range(m)]
    q = [(0, 0, 8, 0)]
    for i, j, p, s in q:
        if i == m - 1 and j == n - 1:
            print(s)
            return
        v = a[i][j]
        for d in range(8):
            r = i + v * dr[d]
            c = j + v * dc[d]
            if d != p and 0 <= r < m and c < n:
                if mark[r][c] >> d & 1 == 0:
                    mark[r][c] |= 1 << d
                    q.append((r, c, d, s + 1))
    print("NEVER")


main()
