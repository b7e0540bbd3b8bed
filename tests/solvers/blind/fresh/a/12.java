import java.io.*;
import java.util.*;

public class Main {
    static StreamTokenizer in = new StreamTokenizer(new BufferedReader(new InputStreamReader(System.in)));

    static int read() throws IOException {
        in.nextToken();
        return (int) in.nval;
    }

    public static void main(String[] args) throws IOException {
        int n = read(), m = read();
        int[][] num = new int[m + 1][n + 1];
        for (int i = 1; i <= m; i++)
            for (int j = 1; j <= n; j++)
                num[i][j] = read();
        int[] di = {0, 1, 1, 1, 0, -1, -1, -1};
        int[] dj = {1, 1, 0, -1, -1, -1, 0, 1};
        boolean[][][] mark = new boolean[m + 1][n + 1][8];
        LinkedList<int[]> list = new LinkedList<>();
        list.add(new int[]{1, 1, 0, 0});
        while (!list.isEmpty()) {
            int[] p = list.poll();
            if (p[0] == m && p[1] == n) {
                System.out.println(p[3]);
                return;
            }
            for (int k = 0; k < 8; k++) {
                if (k == p[2]) continue;
                int i = p[0] + di[k] * num[p[0]][p[1]];
                int j = p[1] + dj[k] * num[p[0]][p[1]];
                if (i >= 1 && i <= m && j >= 1 && j <= n && !mark[i][j][k]) {
                    mark[i][j][k] = true;
                    list.add(new int[]{i, j, k, p[3] + 1});
                }
            }
        }
        System.out.println("NEVER");
    }
}
