import java.util.*;

class Main {
    static int[] dr = {-1, -1, -1, 0, 0, 1, 1, 1};
    static int[] dc = {-1, 0, 1, -1, 1, -1, 0, -1};

    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        int width = sc.nextInt();
        int height = sc.nextInt();
        int[][] castle = new int[height][width];
        for (int i = 0; i < height; i++) {
            for (int j = 0; j < width; j++) {
                castle[i][j] = sc.nextInt();
            }
        }
        boolean[][][] seen = new boolean[height][width][8];
        Queue<int[]> queue = new LinkedList<>();
        queue.offer(new int[]{0, 0, -1, 0});
        int answer = -1;
        while (!queue.isEmpty()) {
            int[] cur = queue.poll();
            if (cur[0] == height - 1 && cur[1] == width - 1) {
                answer = cur[3];
                break;
            }
            int power = castle[cur[0]][cur[1]];
            for (int d = 0; d < 8; d++) {
                int r = cur[0] + dr[d] * power;
                int c = cur[1] + dc[d] * power;
                if (r < 0 || c < 0 || r >= height || c >= width) continue;
                if (d == cur[2] || seen[r][c][d]) continue;
                seen[r][c][d] = true;
                queue.offer(new int[]{r, c, d, cur[3] + 1});
            }
        }
        System.out.println(answer < 0 ? "NEVER" : String.valueOf(answer));
    }
}
