import java.io.*;
import java.util.ArrayDeque;

public class Main {
    static class State {
        int row, col, dir, jumps;

        State(int row, int col, int dir, int jumps) {
            this.row = row;
            this.col = col;
            this.dir = dir;
            this.jumps = jumps;
        }
    }

    static final int[][] MOVE = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}, {-1, -1}, {-1, 1}, {1, -1}, {1, 1}};
    static StreamTokenizer in = new StreamTokenizer(new BufferedReader(new InputStreamReader(System.in)));

    static int readInt() throws IOException {
        in.nextToken();
        return (int) in.nval;
    }

    public static void main(String[] args) throws IOException {
        int n = readInt(), m = readInt();
        int[][] magic = new int[m + 1][n + 1];
        for (int i = 1; i <= m; i++)
            for (int j = 1; j <= n; j++)
                magic[i][j] = readInt();

        boolean[][][] visited = new boolean[m + 1][n + 1][9];
        ArrayDeque<State> queue = new ArrayDeque<State>();
        queue.offer(new State(1, 1, 8, 0));
        String result = "NEVER";
        while (!queue.isEmpty()) {
            State cur = queue.poll();
            visited[cur.row][cur.col][cur.dir] = true;
            if (cur.row == m && cur.col == n) {
                result = String.valueOf(cur.jumps);
                break;
            }
            for (int d = 0; d < 8; d++) {
                int r = cur.row + MOVE[d][0] * magic[cur.row][cur.col];
                int c = cur.col + MOVE[d][1] * magic[cur.row][cur.col];
                if (d == cur.dir || r < 1 || r > m || c < 1 || c > n)
                    continue;
                if (!visited[r][c][d])
                    queue.offer(new State(r, c, d, cur.jumps + 1));
            }
        }
        System.out.println(result);
    }
}
