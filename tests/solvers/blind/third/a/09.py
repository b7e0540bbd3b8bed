n, m = map(int, input().split())
a = [list(map(int, input().split())) for _ in range(m)]
INF = 10 ** 9
D = [(0, 1), (1, 0), (1, 1), (1, -1), (0, -1), (-1, 0), (-1, 1), (-1, -1)]
# dp[i][j][k] 表示从方向k跳到(i,j)的最少步数
dp = [[[INF] * 8 for j in range(n)] for i in range(m)]
dp[0][0] = [0] * 8
for i in range(m):
    for j in range(n):
        for k in range(8):
            best = min(dp[i][j][:k] + dp[i][j][k + 1:])
            x = i + D[k][0] * a[i][j]
            y = j + D[k][1] * a[i][j]
            x = max(0, min(x, m - 1))
            y = max(0, min(y, n - 1))
            if best + 1 < dp[x][y][k]:
                dp[x][y][k] = best + 1
ans = min(dp[m - 1][n - 1])
if ans == INF:
    print("NEVER")
else:
    print(ans)
