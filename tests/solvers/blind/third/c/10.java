import java.util.Arrays;
import java.util.Scanner;

public class Main {
    static final int INF = 1000000;
    static final int[] DI = {0, 1, 1, 1, 0, -1, -1, -1};
    static final int[] DJ = {1, 1, 0, -1, -1, -1, 0, 1};
    static int cols, rows;
    static int[][] magic;
    static int[][][] dp;

    static void update(int i, int j) {
        for (int d = 0; d < 8; d++) {
            int ni = i + DI[d] * magic[i][j];
            int nj = j + DJ[d] * magic[i][j];
            if (ni < 0 || nj < 0 || ni >= rows || nj >= cols) {
                continue;
            }
            for (int p = 0; p < 8; p++) {
                if (p != d) {
                    dp[ni][nj][d] = Math.min(dp[ni][nj][d], dp[i][j][p] + 1);
                }
            }
        }
    }

    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        cols = sc.nextInt();
        rows = sc.nextInt();
        magic = new int[rows][cols];
        dp = new int[rows][cols][8];
        for (int i = 0; i < rows; i++) {
            for (int j = 0; j < cols; j++) {
                magic[i][j] = sc.nextInt();
                Arrays.fill(dp[i][j], INF);
            }
        }
        Arrays.fill(dp[0][0], 0);

        for (int pass = 0; pass < 3; pass++) {
            for (int t = 0; t < rows * cols; t++) {
                int cell = pass % 2 == 0 ? t : rows * cols - 1 - t;
                update(cell / cols, cell % cols);
            }
        }

        int best = INF;
        for (int v : dp[rows - 1][cols - 1]) {
            best = Math.min(best, v);
        }
        System.out.println(best == INF ? "NEVER" : String.valueOf(best));
    }
}
