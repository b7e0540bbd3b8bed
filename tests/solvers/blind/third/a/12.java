import java.io.*;
import java.util.ArrayList;

public class Main {
    static class Point {
        int r, c, dir;
        Point(int r, int c, int dir) { this.r = r; this.c = c; this.dir = dir; }
    }

    static StreamTokenizer in = new StreamTokenizer(new BufferedReader(new InputStreamReader(System.in)));
    static final int[][] MOVE = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};

    static int ni() throws IOException {
        in.nextToken();
        return (int) in.nval;
    }

    static String solve(int[][] city, int row, int col) {
        boolean[][] mark = new boolean[row][col];
        ArrayList<Point> cur = new ArrayList<>();
        cur.add(new Point(0, 0, -1));
        // 一层一层往外扩展
        for (int step = 1; !cur.isEmpty(); step++) {
            ArrayList<Point> next = new ArrayList<>();
            for (Point p : cur) {
                for (int k = 0; k < MOVE.length; k++) {
                    if (k == p.dir) continue;
                    int r = p.r + MOVE[k][0] * city[p.r][p.c];
                    int c = p.c + MOVE[k][1] * city[p.r][p.c];
                    if (r < 0 || r >= row || c < 0 || c >= col) continue;
                    if (r == row - 1 && c == col - 1) return "" + step;
                    if (mark[r][c]) continue;
                    mark[r][c] = true;
                    next.add(new Point(r, c, k));
                }
            }
            cur = next;
        }
        return "NEVER";
    }

    public static void main(String[] args) throws IOException {
        int col = ni(), row = ni();
        int[][] city = new int[row][col];
        for (int i = 0; i < row; i++)
            for (int j = 0; j < col; j++) city[i][j] = ni();
        System.out.println(solve(city, row, col));
    }
}
