import java.io.*;
import java.util.*;

public class Main {
    static StreamTokenizer st = new StreamTokenizer(new BufferedReader(new InputStreamReader(System.in)));
    static int[][] go = {{1, 0}, {0, 1}, {1, 1}, {-1, 0}, {0, -1}, {-1, -1}, {1, -1}, {-1, 1}};

    static int read() throws IOException {
        st.nextToken();
        return (int) st.nval;
    }

    public static void main(String[] args) throws IOException {
        int w = read(), h = read();
        int[][] g = new int[h + 1][w + 1];
        for (int y = 1; y <= h; y++)
            for (int x = 1; x <= w; x++)
                g[y][x] = read();
        int[][][] t = new int[h + 1][w + 1][9];
        Queue<int[]> que = new ArrayDeque<>();
        que.offer(new int[]{1, 1, 8});
        t[1][1][8] = 1;
        int last = -1;
        while (!que.isEmpty()) {
            int[] cur = que.poll();
            int y = cur[0], x = cur[1];
            if (y == h && x == w) {
                System.out.println(t[y][x][cur[2]]);
                return;
            }
            for (int i = 0; i < 8; i++) {
                if (i == last) continue;
                int ny = y + go[i][0] * g[y][x];
                int nx = x + go[i][1] * g[y][x];
                if (ny < 1 || ny > h || nx < 1 || nx > w) continue;
                if (t[ny][nx][i] > 0) continue;
                t[ny][nx][i] = t[y][x][cur[2]] + 1;
                que.offer(new int[]{ny, nx, i});
                last = i;
            }
        }
        System.out.println("NEVER");
    }
}
