import java.util.*;

public class Main {
    static int[] dx = {0, 0, 1, -1, 1, 1, -1, -1};
    static int[] dy = {1, -1, 0, 0, 1, -1, 1, -1};
    static int lastDir = -1;

    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        int cols = sc.nextInt();
        int rows = sc.nextInt();
        int[][] grid = new int[rows][cols];
        for (int i = 0; i < rows; i++) {
            for (int j = 0; j < cols; j++) {
                grid[i][j] = Integer.parseInt(sc.next());
            }
        }
        boolean[][][] visited = new boolean[rows][cols][8];
        Queue<int[]> queue = new LinkedList<>();
        queue.add(new int[]{0, 0, 0});
        while (!queue.isEmpty()) {
            int[] cur = queue.poll();
            int x = cur[0], y = cur[1];
            if (x == rows - 1 && y == cols - 1) {
                System.out.println(cur[2]);
                return;
            }
            for (int i = 0; i < 8; i++) {
                if (i == lastDir) {
                    continue;
                }
                int nx = x + dx[i] * grid[x][y];
                int ny = y + dy[i] * grid[x][y];
                if (nx >= 0 && nx < rows && ny >= 0 && ny < cols && !visited[nx][ny][i]) {
                    visited[nx][ny][i] = true;
                    lastDir = i;
                    queue.add(new int[]{nx, ny, cur[2] + 1});
                }
            }
        }
        System.out.println("NEVER");
    }
}
