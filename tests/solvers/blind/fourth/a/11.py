import sys


def main():
    data = sys.stdin.read().split()
    w = int(data[0])
    h = int(data[1])
    city = [[int(data[2 + r * w + c]) for c in range(w)] for r in range(h)]
    dr = [-1, -1, -1, 0, 0, 1, 1, 1]
    dc = [-1, 0, 1, -1, 1, -1, 0, 1]
    flag = [[[0] * 8 for c in range(w)] for r in range(h)]
    now = [(0, 0, 8)]
    count = 0
    while len(now) > 0:
        new = []
        for r, c, d in now:
            if r == h - 1 and c == w - 1:
                print(count)
                return
            k = city[r][c]
            for t in range(8):
                r2 = r + dr[t] * k
                c2 = c + dc[t] * k
                if 0 <= r2 < h and 0 < c2 < w:
                    if t != d and flag[r2][c2][t] == 0:
                        flag[r2][c2][t] = 1
                        new.append((r2, c2, t))
        now = new
        count += 1
    print("NEVER")


main()
