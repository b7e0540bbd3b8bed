import java.util.*;

public class Main {
    static int rows, cols;
    static int[][] room;
    static int[][][] mark;
    static int best = Integer.MAX_VALUE;
    static int[] dr = {1, 1, 0, 1, -1, 0, -1, -1};
    static int[] dc = {1, 0, 1, -1, 1, -1, 0, -1};

    static void go(int r, int c, int from, int jumps) {
        if (jumps >= best) {
            return;
        }
        if (r == rows - 1 && c == cols - 1) {
            best = jumps;
            return;
        }
        if (mark[r][c][from] != 0) {
            return;
        }
        mark[r][c][from] = 1;
        for (int i = 0; i < 8; i++) {
            int r2 = r + dr[i] * room[r][c];
            int c2 = c + dc[i] * room[r][c];
            if (i != from && r2 >= 0 && c2 >= 0 && r2 < rows && c2 < cols) {
                go(r2, c2, i, jumps + 1);
            }
        }
    }

    public static void main(String[] args) throws Exception {
        Scanner sc = new Scanner(System.in);
        cols = sc.nextInt();
        rows = sc.nextInt();
        room = new int[rows][cols];
        mark = new int[rows][cols][9];
        for (int i = 0; i < rows; i++) {
            for (int j = 0; j < cols; j++) {
                room[i][j] = sc.nextInt();
            }
        }
        Thread t = new Thread(null, () -> go(0, 0, 8, 0), "go", 1 << 25);
        t.start();
        t.join();
        if (best == Integer.MAX_VALUE) {
            System.out.println("NEVER");
        } else {
            System.out.println(best);
        }
    }
}
