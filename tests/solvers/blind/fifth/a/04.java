import java.io.*;
import java.util.*;

public class Main {
    static int[][] dir = {
        {-1, 0}, {1, 0}, {0, -1}, {0, 1},
        {-1, -1}, {-1, 1}, {1, 1}, {-1, -1}
    };
    static StreamTokenizer st = new StreamTokenizer(new BufferedReader(new InputStreamReader(System.in)));

    static int nextInt() throws IOException {
        st.nextToken();
        return (int) st.nval;
    }

    public static void main(String[] args) throws IOException {
        int width = nextInt();
        int height = nextInt();
        int[][] magic = new int[height][width];
        for (int i = 0; i < height; i++) {
            for (int j = 0; j < width; j++) {
                magic[i][j] = nextInt();
            }
        }
        boolean[][][] used = new boolean[height][width][8];
        Queue<int[]> queue = new LinkedList<>();
        queue.offer(new int[]{0, 0, -1, 0});
        while (!queue.isEmpty()) {
            int[] cur = queue.poll();
            if (cur[0] == height - 1 && cur[1] == width - 1) {
                System.out.println(cur[3]);
                return;
            }
            int len = magic[cur[0]][cur[1]];
            for (int d = 0; d < 8; d++) {
                int row = cur[0] + dir[d][0] * len;
                int col = cur[1] + dir[d][1] * len;
                if (row < 0 || row >= height || col < 0 || col >= width) {
                    continue;
                }
                if (d != cur[2] && !used[row][col][d]) {
                    used[row][col][d] = true;
                    queue.offer(new int[]{row, col, d, cur[3] + 1});
                }
            }
        }
        System.out.println("NEVER");
    }
}
