import java.io.*;
import java.util.*;

public class Main {
    static StreamTokenizer words = new StreamTokenizer(new BufferedReader(new InputStreamReader(System.in)));

    static int next() throws IOException {
        words.nextToken();
        return (int) words.nval;
    }

    public static void main(String[] args) throws IOException {
        int cols = next(), rows = next();
        int[][] value = new int[rows][cols];
        for (int[] line : value) for (int col = 0; col < cols; col++) line[col] = next();
        boolean[][][] seen = new boolean[rows][cols][9];
        ArrayDeque<int[]> queue = new ArrayDeque<>(List.of(new int[] {0, 0, 4, 0}));
        while (!queue.isEmpty() && (queue.peek()[0] != rows - 1 || queue.peek()[1] != cols - 1)) {
            int[] s = queue.poll();
            for (int way = 0; way < 9; way++) {
                int r = s[0] + (way / 3 - 1) * value[s[0]][s[1]], c = s[1] + (way % 3 - 1) * value[s[0]][s[1]];
                if (way == 4 || way == s[2] || r < 0 || c < 0 || r >= rows || c >= cols || seen[r][c][way]) continue;
                seen[r][c][way] = true;
                queue.add(new int[] {r, c, way, s[3] + 1});
            }
        }
        System.out.println(queue.isEmpty() ? "NEVER" : String.valueOf(queue.peek()[3]));
    }
}
