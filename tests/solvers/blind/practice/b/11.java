import java.io.*;
import java.util.*;

public class Main {
    static int rows, cols;
    static StreamTokenizer st = new StreamTokenizer(new BufferedInputStream(System.in));

    static class Node implements Comparable<Node> {
        int r, c, dir, g;
        Node(int r, int c, int dir, int g) {
            this.r = r; this.c = c; this.dir = dir; this.g = g;
        }
        int f() {
            return g + Math.max(rows - r, cols - c);
        }
        public int compareTo(Node o) {
            return f() - o.f();
        }
    }

    static int ni() throws IOException {
        st.nextToken();
        return (int) st.nval;
    }

    public static void main(String[] args) throws IOException {
        cols = ni();
        rows = ni();
        int[][] a = new int[rows + 1][cols + 1];
        for (int i = 1; i <= rows; i++)
            for (int j = 1; j <= cols; j++) a[i][j] = ni();
        boolean[][][] closed = new boolean[rows + 1][cols + 1][9];
        PriorityQueue<Node> open = new PriorityQueue<>();
        open.add(new Node(1, 1, 4, 0));
        while (!open.isEmpty()) {
            Node u = open.poll();
            if (u.r == rows && u.c == cols) {
                System.out.println(u.g);
                return;
            }
            if (closed[u.r][u.c][u.dir]) continue;
            closed[u.r][u.c][u.dir] = true;
            for (int d = 0; d < 9; d++) {
                if (d == 4 || d == u.dir) continue;
                int r = u.r + (d / 3 - 1) * a[u.r][u.c];
                int c = u.c + (d % 3 - 1) * a[u.r][u.c];
                if (r >= 1 && r <= rows && c >= 1 && c <= cols && !closed[r][c][d])
                    open.add(new Node(r, c, d, u.g + 1));
            }
        }
        System.out.println("NEVER");
    }
}
