import java.io.*;
import java.util.ArrayDeque;

public class Main {
    static StreamTokenizer st = new StreamTokenizer(new BufferedReader(new InputStreamReader(System.in)));
    static int ni() throws IOException {
        st.nextToken();
        return (int) st.nval;
    }
    static int[] X = {1, -1, 0, 0, 1, 1, -1, -1};
    static int[] Y = {0, 0, 1, -1, 1, -1, 1, -1};

    public static void main(String[] args) throws IOException {
        int n = ni(), m = ni();
        int[][] w = new int[n][m];
        for (int y = 0; y < m; y++)
            for (int x = 0; x < n; x++)
                w[x][y] = ni();
        int[][] mark = new int[n][m];
        ArrayDeque<int[]> q = new ArrayDeque<int[]>();
        q.offer(new int[]{0, 0, 8, 0});
        int res = -1;
        while (q.size() > 0) {
            int[] t = q.poll();
            if (t[0] == n - 1 && t[1] == m - 1) {
                res = t[3];
                break;
            }
            int len = w[t[0]][t[1]];
            for (int i = 0; i < 8; i++) {
                int x = t[0] + X[i] * len, y = t[1] + Y[i] * len;
                if (x >= 0 && x < n && y > 0 && y < m) {
                    if (i != t[2] && (mark[x][y] >> i & 1) == 0) {
                        mark[x][y] |= 1 << i;
                        q.offer(new int[]{x, y, i, t[3] + 1});
                    }
                }
            }
        }
        System.out.println(res < 0 ? "NEVER" : "" + res);
    }
}
