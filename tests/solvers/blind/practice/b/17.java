import java.util.ArrayDeque;
import java.util.Scanner;

public class Main {
    static final int[][] GO = {{0, 1}, {1, 1}, {1, 0}, {1, -1}, {0, -1}, {-1, -1}, {-1, 0}, {-1, 1}};
    static int n, m;
    static int[][] num = new int[101][101];
    static int[][][] dist = new int[101][101][9];

    static String search() {
        ArrayDeque<Integer> que = new ArrayDeque<>();
        que.offer(8);
        dist[0][0][8] = 1;
        while (!que.isEmpty()) {
            int code = que.poll();
            int y = code / 1000, x = code / 10 % 100, pre = code % 10;
            if (y == m - 1 && x == n - 1) return String.valueOf(dist[y][x][pre] - 1);
            for (int k = 0; k < 8; k++) {
                int ny = y + GO[k][0] * num[y][x];
                int nx = x + GO[k][1] * num[y][x];
                if (k == pre || ny < 0 || nx < 0 || ny >= m || nx >= n) continue;
                if (dist[ny][nx][pre] > 0) continue;
                dist[ny][nx][k] = dist[y][x][pre] + 1;
                que.offer(ny * 1000 + nx * 10 + k);
            }
        }
        return "NEVER";
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        n = in.nextInt();
        m = in.nextInt();
        for (int i = 0; i < m; i++) {
            for (int j = 0; j < n; j++) {
                num[i][j] = in.nextInt();
            }
        }
        System.out.println(search());
    }
}
