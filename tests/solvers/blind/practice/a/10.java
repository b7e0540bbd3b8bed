import java.io.*;
import java.util.ArrayDeque;

public class Main {
    static StreamTokenizer st = new StreamTokenizer(new BufferedInputStream(System.in));
    static int n, m;

    static int ni() throws IOException {
        st.nextToken();
        return (int) st.nval;
    }

    static boolean in(int x, int y) {
        return x >= 0 && x < m && y > 0 && y < n;
    }

    public static void main(String[] args) throws IOException {
        n = ni();
        m = ni();
        int[] a = new int[n * m];
        for (int i = 0; i < n * m; i++) a[i] = ni();
        int[] dis = new int[n * m * 9];
        java.util.Arrays.fill(dis, -1);
        ArrayDeque<Integer> dq = new ArrayDeque<>();
        dis[4] = 0;
        dq.add(4);
        int ans = -1;
        while (!dq.isEmpty()) {
            int s = dq.poll(), pos = s / 9;
            if (pos == n * m - 1) {
                ans = dis[s];
                break;
            }
            for (int k = 0; k < 9; k++) {
                if (k == 4 || k == s % 9) continue;
                int x = pos / n + (k / 3 - 1) * a[pos];
                int y = pos % n + (k % 3 - 1) * a[pos];
                if (!in(x, y)) continue;
                int t = (x * n + y) * 9 + k;
                if (dis[t] == -1) {
                    dis[t] = dis[s] + 1;
                    dq.add(t);
                }
            }
        }
        System.out.println(ans == -1 ? "NEVER" : String.valueOf(ans));
    }
}
