import java.io.*;
import java.util.*;

public class Main {
    static class Pos {
        int x, y, dir, t;
        Pos(int x, int y, int dir, int t) {
            this.x = x; this.y = y; this.dir = dir; this.t = t;
        }
    }

    static StreamTokenizer st = new StreamTokenizer(new BufferedReader(new InputStreamReader(System.in)));
    static int ni() throws IOException {
        st.nextToken();
        return (int) st.nval;
    }

    public static void main(String[] args) throws IOException {
        int n = ni(), m = ni();
        int[][] magic = new int[m + 1][n + 1];
        for (int y = 1; y <= m; y++)
            for (int x = 1; x <= n; x++)
                magic[y][x] = ni();
        int[] ax = {1, 0, -1, 0};
        int[] ay = {0, 1, 0, -1};
        boolean[][] flag = new boolean[m + 1][n + 1];
        Queue<Pos> q = new ArrayDeque<>();
        q.offer(new Pos(1, 1, -1, 0));
        while (q.size() > 0) {
            Pos now = q.poll();
            if (flag[now.y][now.x]) continue;
            flag[now.y][now.x] = true;
            if (now.x == n && now.y == m) {
                System.out.println(now.t);
                return;
            }
            for (int i = 0; i < ax.length; i++) {
                int x = now.x + ax[i] * magic[now.y][now.x];
                int y = now.y + ay[i] * magic[now.y][now.x];
                if (i != now.dir && x >= 1 && x <= n && y >= 1 && y <= m)
                    q.offer(new Pos(x, y, i, now.t + 1));
            }
        }
        System.out.println("NEVER");
    }
}
