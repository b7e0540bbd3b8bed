def read_board():
    first = input().split()
    n = int(first[0])
    m = int(first[1])
    board = []
    for i in range(m):
        parts = input().split()
        row = []
        for p in parts:
            row.append(int(p))
        board.append(row)
    return n, m, board


def get_moves(r, c, x):
    moves = []
    moves.append(["up", r - x, c])
    moves.append(["left", r, c - x])
    moves.append(["down", r + x, c])
    moves.append(["right", r, c + x])
    return moves


def is_ok(r, c, n, m):
    if r < 0 or c < 0:
        return False
    if r > m - 1 or c > n - 1:
        return False
    return True


def find_way(n, m, board):
    todo = [[0, 0, "none", 0]]
    visited = set()
    while len(todo) != 0:
        item = todo.pop()
        r = item[0]
        c = item[1]
        last = item[2]
        jumps = item[3]
        if r == m - 1 and c == n - 1:
            return jumps
        for move in get_moves(r, c, board[r][c]):
            name = move[0]
            new_r = move[1]
            new_c = move[2]
            if name == last:
                continue
            if is_ok(new_r, new_c, n, m) == False:
                continue
            if (new_r, new_c, name) not in visited:
                visited.add((new_r, new_c, name))
                todo.append([new_r, new_c, name, jumps + 1])
    return -1


n, m, board = read_board()
result = find_way(n, m, board)
if result == -1:
    print("NEVER")
else:
    print(result)
