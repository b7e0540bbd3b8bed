def main():
    N, M = map(int, input().split())
    board = [list(map(int, input().split())) for _ in range(M)]
    moves = [(i, j) for i in (-1, 0, 1) for j in (-1, 0, 1) if i or j]
    seen = [[0] * N for _ in range(M)]
    layer = [(0, 0, 8)]
    step = 0
    while layer:
        new = []
        for r, c, last in layer:
            if (r, c) == (M - 1, N - 1):
                return step
            x = board[r][c]
            for k, (i, j) in enumerate(moves):
                if k == last:
                    continue
                rr, cc = r + i * x, c + j * x
                if rr < 0 or rr >= M or cc < 0 or cc >= N:
                    continue
                if seen[rr][cc] & (1 << k):
                    continue
                seen[rr][cc] |= 1 << k
                new.append((rr, cc, last))
        layer = new
        step += 1
    return 'NEVER'


if __name__ == '__main__':
    print(main())
