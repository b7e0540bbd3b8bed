import java.util.*;

public class Main {
    static int[] fx = {1, 1, 0, -1, -1, -1, 0, 1};
    static int[] fy = {0, 1, 1, 1, 0, -1, -1, -1};

    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        int lie = sc.nextInt();
        int hang = sc.nextInt();
        int[][] map = new int[hang][lie];
        for (int i = 0; i < hang; i++) {
            for (int j = 0; j < lie; j++) {
                map[i][j] = sc.nextInt();
            }
        }
        boolean[][][] used = new boolean[hang][lie][8];
        Queue<int[]> list = new LinkedList<>();
        // row, column, direction, jumps
        list.add(new int[]{0, 0, 0, 0});
        while (!list.isEmpty()) {
            int[] p = list.poll();
            int len = map[p[0]][p[1]];
            for (int i = 0; i < 8; i++) {
                if (i == p[2]) {
                    continue;
                }
                int x = p[0] + fx[i] * len;
                int y = p[1] + fy[i] * len;
                if (x < 0 || y < 0 || x >= hang || y >= lie || used[x][y][i]) {
                    continue;
                }
                if (x == hang - 1 && y == lie - 1) {
                    System.out.println(p[3] + 1);
                    return;
                }
                used[x][y][i] = true;
                list.add(new int[]{x, y, i, p[3] + 1});
            }
        }
        System.out.println("NEVER");
    }
}
