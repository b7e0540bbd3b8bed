import java.util.ArrayDeque;
import java.util.Scanner;

public class Main {
    static class Pos {
        int x, y, way, time;
        Pos(int x, int y, int way, int time) {
            this.x = x;
            this.y = y;
            this.way = way;
            this.time = time;
        }
    }

    static int n, m;
    static int[][] a = new int[101][101];
    static boolean[][][] flag = new boolean[101][101][8];
    static int[][] go = {{0, 1}, {1, 0}, {0, -1}, {-1, 0}, {1, 1}, {-1, 1}, {1, -1}, {-1, -1}};

    static int solve() {
        ArrayDeque<Pos> q = new ArrayDeque<>();
        q.offer(new Pos(1, 1, 0, 0));
        while (q.size() > 0) {
            Pos p = q.poll();
            if (p.x == m && p.y == n) return p.time;
            for (int i = 0; i < 8; i++) {
                if (p.way == i) continue;
                int x = p.x + go[i][0] * a[p.x][p.y];
                int y = p.y + go[i][1] * a[p.x][p.y];
                if (x > 0 && y > 0 && x <= m && y <= n && !flag[x][y][i]) {
                    flag[x][y][i] = true;
                    q.offer(new Pos(x, y, i, p.time + 1));
                }
            }
        }
        return -1;
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        n = in.nextInt();
        m = in.nextInt();
        for (int i = 1; i <= m; i++)
            for (int j = 1; j <= n; j++)
                a[i][j] = in.nextInt();
        int ans = solve();
        if (ans < 0) System.out.println("NEVER");
        else System.out.println(ans);
    }
}
