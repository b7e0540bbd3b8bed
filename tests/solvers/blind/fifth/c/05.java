import java.util.*;

public class Main {
    static int[][] dir = {{-1, 0}, {-1, 1}, {0, 1}, {1, 1}, {1, 0}, {1, -1}, {0, -1}, {-1, -1}};

    static class Point {
        int row, col, from, jumps;

        Point(int row, int col, int from, int jumps) {
            this.row = row;
            this.col = col;
            this.from = from;
            this.jumps = jumps;
        }
    }

    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        int width = sc.nextInt();
        int height = sc.nextInt();
        int[][] city = new int[height][width];
        for (int i = 0; i < height; i++) {
            for (int j = 0; j < width; j++) {
                city[i][j] = sc.nextInt();
            }
        }
        boolean[][][] visited = new boolean[height][width][8];
        Queue<Point> queue = new LinkedList<>();
        queue.add(new Point(0, 0, -1, 0));
        while (!queue.isEmpty()) {
            Point p = queue.poll();
            int power = city[p.row][p.col];
            for (int d = 0; d < 8; d++) {
                if (p.from != -1 && d % 4 == p.from % 4) {
                    continue;
                }
                int r = p.row + dir[d][0] * power;
                int c = p.col + dir[d][1] * power;
                if (r < 0 || c < 0 || r >= height || c >= width || visited[r][c][d]) {
                    continue;
                }
                if (r == height - 1 && c == width - 1) {
                    System.out.println(p.jumps + 1);
                    return;
                }
                visited[r][c][d] = true;
                queue.add(new Point(r, c, d, p.jumps + 1));
            }
        }
        System.out.println("NEVER");
    }
}
