import java.util.*;

public class Main {
    static int n, m;
    static int[][] a = new int[101][101];
    static boolean[][][] vis = new boolean[101][101][9];
    static int[] dx = {1, 1, 0, 1, -1, 0, -1, -1};
    static int[] dy = {1, 0, 1, -1, 1, -1, 0, -1};

    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        n = sc.nextInt();
        m = sc.nextInt();
        for (int i = 1; i <= m; i++)
            for (int j = 1; j <= n; j++)
                a[i][j] = sc.nextInt();
        Stack<int[]> st = new Stack<int[]>();
        st.push(new int[]{1, 1, 8, 0});
        while (!st.isEmpty()) {
            int[] now = st.pop();
            int x = now[0], y = now[1];
            if (x == m && y == n) { // 找到出口
                System.out.println(now[3]);
                return;
            }
            for (int i = 7; i >= 0; i--) {
                int nx = x + dx[i] * a[x][y], ny = y + dy[i] * a[x][y];
                if (i == now[2] || nx < 1 || ny < 1 || nx > m || ny > n) continue;
                if (!vis[nx][ny][i]) {
                    vis[nx][ny][i] = true;
                    st.push(new int[]{nx, ny, i, now[3] + 1});
                }
            }
        }
        System.out.println("NEVER");
    }
}
