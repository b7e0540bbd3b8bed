import java.util.*;

public class Main {
    static int[][] go = {{1, 0}, {-1, 0}, {0, 1}, {0, -1}, {1, 1}, {1, -1}, {-1, 1}, {-1, -1}};

    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        int w = sc.nextInt();
        int h = sc.nextInt();
        int[][] map = new int[h][w];
        for (int i = 0; i < h; i++) {
            for (int j = 0; j < w; j++) {
                map[i][j] = sc.nextInt();
            }
        }
        boolean[][][] used = new boolean[h][w][8];
        LinkedList<int[]> list = new LinkedList<>();
        list.add(new int[]{0, 0, 0});
        int last = -1;
        int res = -1;
        while (!list.isEmpty()) {
            int[] p = list.poll();
            if (p[0] == h - 1 && p[1] == w - 1) {
                res = p[2];
                break;
            }
            int len = map[p[0]][p[1]];
            for (int k = 0; k < 8; k++) {
                int r = p[0] + go[k][0] * len;
                int c = p[1] + go[k][1] * len;
                if (r < 0 || c < 0 || r >= h || c >= w) continue;
                if (k != last && !used[r][c][k]) {
                    used[r][c][k] = true;
                    last = k;
                    list.add(new int[]{r, c, p[2] + 1});
                }
            }
        }
        if (res == -1) System.out.println("NEVER");
        else System.out.println(res);
    }
}
