from collections import deque
def main():
    n, m = map(int, input().split())
    g = [list(map(int, input().split())) for _ in range(m)]
    D = [(-1,0),(-1,1),(0,1),(1,1),(1,0),(1,-1),(0,-1),(-1,-1)]
    seen = set()
    q = deque([(0, 0, -1, 0)])
    while q:
        r, c, last, s = q.popleft()
        if r == m - 1 and c == n - 1:
            print(s)
            return
        v = g[r][c]
        for k, (a, b) in enumerate(D):
            x, y = r + a * v, c + b * v
            if k != last and x < m and y < n:
                if (x, y, k) not in seen:
                    seen.add((x, y, k))
                    q.append((x, y, k, s + 1))
    print("NEVER")
main()
