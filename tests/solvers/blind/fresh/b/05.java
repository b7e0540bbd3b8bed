import java.util.*;

public class Main {
    static class Point {
        int row, col, dir, count;

        Point(int row, int col, int dir, int count) {
            this.row = row;
            this.col = col;
            this.dir = dir;
            this.count = count;
        }
    }

    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        int n = sc.nextInt();
        int m = sc.nextInt();
        int[][] city = new int[m][n];
        for (int i = 0; i < m; i++) {
            for (int j = 0; j < n; j++) {
                city[i][j] = sc.nextInt();
            }
        }
        int[] dr = {-1, -1, -1, 0, 0, 1, 1, 1};
        int[] dc = {-1, 0, 1, -1, 1, -1, 0, 1};
        boolean[][][] flag = new boolean[m][n][8];
        LinkedList<Point> list = new LinkedList<>();
        list.add(new Point(0, 0, -1, 0));
        while (list.size() > 0) {
            Point p = list.removeFirst();
            if (p.row == m - 1 && p.col == n - 1) {
                System.out.println(p.count);
                return;
            }
            int len = city[p.row][p.col];
            for (int d = 0; d < 8; d++) {
                int r = p.row + dr[d] * len;
                int c = p.col + dc[d] * len;
                if (d != p.dir && r >= 0 && r < m && c > 0 && c < n && !flag[r][c][d]) {
                    flag[r][c][d] = true;
                    list.add(new Point(r, c, d, p.count + 1));
                }
            }
        }
        System.out.println("NEVER");
    }
}
