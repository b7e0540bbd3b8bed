import java.util.*;

public class Main {
    static int[] dx = {0, 1, 1, 1, 0, -1, -1, -1};
    static int[] dy = {1, 1, 0, -1, -1, -1, 0, 1};

    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        int n = sc.nextInt();
        int m = sc.nextInt();
        int[][] map = new int[m][n];
        for (int i = 0; i < m; i++) {
            for (int j = 0; j < n; j++) {
                map[i][j] = sc.nextInt();
            }
        }
        boolean[][][] used = new boolean[m][n][8];
        LinkedList<int[]> list = new LinkedList<int[]>();
        list.add(new int[]{0, 0, -1, 0});
        int result = -1;
        while (!list.isEmpty()) {
            int[] now = list.poll();
            if (now[0] == m - 1 && now[1] == n - 1) {
                result = now[3];
                break;
            }
            int len = map[now[0]][now[1]];
            for (int d = 0; d < 8; d++) {
                if (d % 4 == now[2] % 4) {
                    continue;
                }
                int x = now[0] + dx[d] * len;
                int y = now[1] + dy[d] * len;
                if (x < 0 || y < 0 || x >= m || y >= n || used[x][y][d]) {
                    continue;
                }
                used[x][y][d] = true;
                list.add(new int[]{x, y, d, now[3] + 1});
            }
        }
        System.out.println(result);
    }
}
