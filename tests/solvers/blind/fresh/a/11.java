import java.util.*;

public class Main {
    static int[][] dirs = {{1, 1}, {1, 0}, {0, 1}, {1, -1}, {-1, 1}, {-1, 0}, {0, -1}, {-1, -1}};
    static int[][] maze;
    static boolean[][] onPath;
    static int rows, cols;
    static int best = Integer.MAX_VALUE;

    static void search(int r, int c, int prev, int count) {
        if (count >= best) {
            return;
        }
        if (r == rows - 1 && c == cols - 1) {
            best = count;
            return;
        }
        onPath[r][c] = true;
        for (int d = 0; d < 8; d++) {
            int nr = r + dirs[d][0] * maze[r][c];
            int nc = c + dirs[d][1] * maze[r][c];
            if (d == prev || nr < 0 || nc < 0 || nr >= rows || nc >= cols) {
                continue;
            }
            if (!onPath[nr][nc]) {
                search(nr, nc, d, count + 1);
            }
        }
        onPath[r][c] = false;
    }

    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        cols = sc.nextInt();
        rows = sc.nextInt();
        maze = new int[rows][cols];
        onPath = new boolean[rows][cols];
        for (int i = 0; i < rows; i++) {
            for (int j = 0; j < cols; j++) {
                maze[i][j] = sc.nextInt();
            }
        }
        search(0, 0, -1, 0);
        System.out.println(best == Integer.MAX_VALUE ? "NEVER" : String.valueOf(best));
    }
}
