import java.util.*;

public class Main {
    static int[] DR = {0, 1, 1, 1, 0, -1, -1, -1};
    static int[] DC = {1, 1, 0, -1, -1, -1, 0, 1};

    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        int rows = sc.nextInt();
        int cols = sc.nextInt();
        int[][] grid = new int[rows][cols];
        for (int r = 0; r < rows; r++) {
            for (int c = 0; c < cols; c++) {
                grid[r][c] = sc.nextInt();
            }
        }
        boolean[][][] seen = new boolean[rows][cols][8];
        Queue<int[]> queue = new LinkedList<>();
        queue.add(new int[]{0, 0, -1, 0});
        int answer = -1;
        while (!queue.isEmpty()) {
            int[] cur = queue.poll();
            if (cur[0] == rows - 1 && cur[1] == cols - 1) {
                answer = cur[3];
                break;
            }
            int len = grid[cur[0]][cur[1]];
            for (int d = 0; d < 8; d++) {
                if (cur[2] != -1 && d % 4 == cur[2] % 4) {
                    continue;
                }
                int r = cur[0] + DR[d] * len;
                int c = cur[1] + DC[d] * len;
                if (r >= 0 && r < rows && c >= 0 && c < cols && !seen[r][c][d]) {
                    seen[r][c][d] = true;
                    queue.add(new int[]{r, c, d, cur[3] + 1});
                }
            }
        }
        if (answer == -1) {
            System.out.println("NEVER");
        } else {
            System.out.println(answer);
        }
    }
}
