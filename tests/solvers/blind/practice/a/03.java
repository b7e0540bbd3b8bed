import java.util.*;

public class Main {
    static final int[] DR = {-1, -1, 0, 1, 1, 1, 0, -1};
    static final int[] DC = {0, 1, 1, 1, 0, -1, -1, -1};

    static boolean canTurn(int from, int to) {
        if (from < 0) return true;
        return from % 4 != to % 4;
    }

    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        int cols = sc.nextInt();
        int rows = sc.nextInt();
        int[][] map = new int[rows][cols];
        for (int i = 0; i < rows; i++)
            for (int j = 0; j < cols; j++)
                map[i][j] = sc.nextInt();
        boolean[][][] seen = new boolean[rows][cols][8];
        Queue<int[]> queue = new LinkedList<>();
        queue.offer(new int[]{0, 0, -1, 0});
        while (!queue.isEmpty()) {
            int[] p = queue.poll();
            if (p[0] == rows - 1 && p[1] == cols - 1) {
                System.out.println(p[3]);
                return;
            }
            int len = map[p[0]][p[1]];
            for (int d = 0; d < 8; d++) {
                if (!canTurn(p[2], d)) continue;
                int r = p[0] + DR[d] * len;
                int c = p[1] + DC[d] * len;
                if (r < 0 || c < 0 || r >= rows || c >= cols || seen[r][c][d]) continue;
                seen[r][c][d] = true;
                queue.offer(new int[]{r, c, d, p[3] + 1});
            }
        }
        System.out.println("NEVER");
    }
}
