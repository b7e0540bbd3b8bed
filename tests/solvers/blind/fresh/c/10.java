import java.io.*;

class Main implements Runnable {
    static final int BIG = 1000000;
    static final int[][] STEP = {{1, 0}, {1, 1}, {0, 1}, {-1, 1}, {-1, 0}, {-1, -1}, {0, -1}, {1, -1}};
    static StreamTokenizer in = new StreamTokenizer(new BufferedReader(new InputStreamReader(System.in)));
    static int n, m;
    static int[][] magic;
    static Integer[][][] memo;

    static int nextInt() throws IOException {
        in.nextToken();
        return (int) in.nval;
    }

    static int search(int row, int col, int dir) {
        if (row == m && col == n) return 0;
        if (memo[row][col][dir] != null) return memo[row][col][dir];
        memo[row][col][dir] = BIG;
        int best = BIG;
        for (int i = 0; i < 8; i++) {
            if (i == dir) continue;
            int r = row + STEP[i][0] * magic[row][col];
            int c = col + STEP[i][1] * magic[row][col];
            if (r >= 1 && r <= m && c >= 1 && c <= n)
                best = Math.min(best, search(r, c, i) + 1);
        }
        memo[row][col][dir] = best;
        return best;
    }

    public void run() {
        int result = search(1, 1, 0);
        if (result >= BIG) System.out.println("NEVER");
        else System.out.println(result);
    }

    public static void main(String[] args) throws IOException {
        n = nextInt();
        m = nextInt();
        magic = new int[m + 1][n + 1];
        memo = new Integer[m + 1][n + 1][8];
        for (int i = 1; i <= m; i++)
            for (int j = 1; j <= n; j++)
                magic[i][j] = nextInt();
        new Thread(null, new Main(), "run", 1 << 26).start();
    }
}
