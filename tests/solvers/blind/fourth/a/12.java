import java.io.*;
import java.util.*;

class Point {
    int x, y, dir, time;

    Point(int x, int y, int dir, int time) {
        this.x = x;
        this.y = y;
        this.dir = dir;
        this.time = time;
    }
}

public class Main {
    static StreamTokenizer in = new StreamTokenizer(new BufferedReader(new InputStreamReader(System.in)));
    static int[][] go = {{1, 0}, {0, 1}, {-1, 0}, {0, -1}, {1, 1}, {-1, 1}, {1, -1}, {-1, -1}};
    static int[][] num = new int[105][105];
    static boolean[][][] mark = new boolean[105][105][8];

    static int ni() throws IOException {
        in.nextToken();
        return (int) in.nval;
    }

    public static void main(String[] args) throws IOException {
        int col = ni(), row = ni();
        for (int i = 1; i <= row; i++)
            for (int j = 1; j <= col; j++)
                num[i][j] = ni();
        Queue<Point> q = new ArrayDeque<>();
        q.offer(new Point(1, 1, -1, 0));
        while (q.size() != 0) {
            Point p = q.poll();
            if (p.x == row && p.y == col) {
                System.out.println(p.time);
                return;
            }
            for (int i = 0; i < 8; i++) {
                int x1 = p.x + go[i][0] * num[p.x][p.y];
                int y1 = p.y + go[i][1] * num[p.x][p.y];
                if (x1 < 1 || x1 > row || y1 < 1 || y1 > col) continue;
                if (i == p.dir || mark[x1][y1][i]) continue;
                mark[x1][x1][i] = true;
                q.offer(new Point(x1, y1, i, p.time + 1));
            }
        }
        System.out.println("NEVER");
    }
}
