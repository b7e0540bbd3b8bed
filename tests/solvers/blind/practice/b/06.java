import java.util.*;

public class Main {
    static int[] dx = {1, 1, 0, -1, -1, -1, 0, 1};
    static int[] dy = {0, 1, 1, 1, 0, -1, -1, -1};

    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        int n = sc.nextInt(), m = sc.nextInt();
        int[][] map = new int[m][n];
        for (int i = 0; i < m; i++)
            for (int j = 0; j < n; j++)
                map[i][j] = sc.nextInt();
        boolean[][][] used = new boolean[m][n][8];
        Queue<int[]> q = new LinkedList<>();
        q.add(new int[]{0, 0});
        int last = -1;
        int steps = 0;
        while (!q.isEmpty()) {
            int[] p = q.poll();
            if (p[0] == m - 1 && p[1] == n - 1) {
                System.out.println(steps);
                return;
            }
            int len = map[p[0]][p[1]];
            for (int d = 0; d < 8; d++) {
                if (d == last) continue;
                int x = p[0] + dx[d] * len, y = p[1] + dy[d] * len;
                if (x < 0 || y < 0 || x >= m || y >= n || used[x][y][d]) continue;
                used[x][y][d] = true;
                q.add(new int[]{x, y});
                last = d;
            }
            steps++;
        }
        System.out.println("NEVER");
    }
}
