import java.io.*;
import java.util.*;

public class Main {
    static StreamTokenizer in = new StreamTokenizer(new BufferedReader(new InputStreamReader(System.in)));

    static int next() throws IOException {
        in.nextToken();
        return (int) in.nval;
    }

    public static void main(String[] args) throws IOException {
        int n = next();
        int m = next();
        int[][] power = new int[m][n];
        for (int y = 0; y < m; y++)
            for (int x = 0; x < n; x++)
                power[y][x] = next();

        boolean[][][] done = new boolean[m][n][9];
        List<int[]> level = new ArrayList<>();
        level.add(new int[]{0, 0, 4});
        int count = 0;
        while (!level.isEmpty()) {
            List<int[]> nextLevel = new ArrayList<>();
            for (int[] s : level) {
                int y = s[0], x = s[1];
                if (y == m - 1 && x == n - 1) {
                    System.out.println(count);
                    return;
                }
                for (int a = -1; a <= 1; a++) {
                    for (int b = -1; b <= 1; b++) {
                        int id = (a + 1) * 3 + (b + 1);
                        if (id == 4 || id == s[2]) continue;
                        int ty = y + a * power[y][x];
                        int tx = x + b * power[y][x];
                        if (ty < 0 || ty >= m) continue;
                        if (tx <= 0 || tx >= n) continue;
                        if (done[ty][tx][id]) continue;
                        done[ty][tx][id] = true;
                        nextLevel.add(new int[]{ty, tx, id});
                    }
                }
            }
            level = nextLevel;
            count++;
        }
        System.out.println("NEVER");
    }
}
