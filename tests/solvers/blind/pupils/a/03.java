import java.util.*;

public class Main {
    static int[] dr = {1, 1, 0, -1, -1, -1, 0, 1};
    static int[] dc = {0, 1, 1, 1, 0, -1, -1, -1};

    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        int cols = sc.nextInt();
        int rows = sc.nextInt();
        int[][] grid = new int[rows][cols];
        for (int i = 0; i < rows; i++) {
            for (int j = 0; j < cols; j++) {
                grid[i][j] = sc.nextInt();
            }
        }
        boolean[][][] seen = new boolean[rows][cols][8];
        Queue<int[]> queue = new LinkedList<>();
        queue.add(new int[]{0, 0, -1});
        int jumps = 0;
        while (!queue.isEmpty()) {
            int[] cur = queue.poll();
            if (cur[0] == rows - 1 && cur[1] == cols - 1) {
                System.out.println(jumps);
                return;
            }
            int power = grid[cur[0]][cur[1]];
            for (int d = 0; d < 8; d++) {
                int r = cur[0] + dr[d] * power;
                int c = cur[1] + dc[d] * power;
                if (r < 0 || c < 0 || r >= rows || c >= cols) continue;
                if (d != cur[2] && !seen[r][c][d]) {
                    seen[r][c][d] = true;
                    queue.add(new int[]{r, c, d});
                }
            }
            jumps++;
        }
        System.out.println("NEVER");
    }
}
