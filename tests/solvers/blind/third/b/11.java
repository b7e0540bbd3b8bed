import java.io.*;
import java.util.*;

public class Main
{
    static StreamTokenizer in = new StreamTokenizer(new BufferedReader(new InputStreamReader(System.in)));

    static int readInt() throws IOException
    {
        in.nextToken();
        return (int) in.nval;
    }

    static int countJumps(int[][] t, int h, int w)
    {
        boolean[][][] was = new boolean[h + 1][w + 1][9];
        LinkedList<int[]> queue = new LinkedList<>();
        queue.add(new int[] {1, 1, 0, 0});
        while (!queue.isEmpty())
        {
            int[] cur = queue.poll();
            int y = cur[0];
            int x = cur[1];
            int dirs = cur[2];
            int total = cur[3];
            if (y == h && x == w)
            {
                return total;
            }
            for (int a = -1; a <= 1; a++)
            {
                for (int b = -1; b <= 1; b++)
                {
                    if (a == 0 && b == 0)
                        continue;
                    int code = (a + 1) * 3 + (b + 1);
                    if ((dirs & (1 << code)) != 0)
                        continue;
                    int y1 = y + a * t[y][x];
                    int x1 = x + b * t[y][x];
                    y1 = keepInside(y1, h);
                    x1 = keepInside(x1, w);
                    if (was[y1][x1][code])
                        continue;
                    was[y1][x1][code] = true;
                    int newDirs = dirs | (1 << code);
                    queue.add(new int[] {y1, x1, newDirs, total + 1});
                }
            }
        }
        return -1;
    }

    static int keepInside(int value, int limit)
    {
        if (value < 1)
            return 1;
        if (value > limit)
            return limit;
        return value;
    }

    public static void main(String[] args) throws IOException
    {
        int w = readInt();
        int h = readInt();
        int[][] t = new int[h + 1][w + 1];
        for (int i = 1; i <= h; i++)
        {
            for (int j = 1; j <= w; j++)
            {
                t[i][j] = readInt();
            }
        }
        int res = countJumps(t, h, w);
        if (res < 0)
            System.out.println("NEVER");
        else
            System.out.println(res);
    }
}
