import java.io.*;
import java.util.ArrayDeque;

public class Main
{
	static class State
	{
		int row, col, dir, jumps;
		State(int r, int c, int d, int j)
		{
			row = r; col = c; dir = d; jumps = j;
		}
	}

	static int[][] DIRS = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};
	static int[][] magic = new int[101][101];
	static boolean[][][] done = new boolean[101][101][DIRS.length];
	static int n, m;
	static StreamTokenizer st = new StreamTokenizer(new BufferedReader(new InputStreamReader(System.in)));

	static int read() throws IOException
	{
		st.nextToken();
		return (int) st.nval;
	}

	static int search()
	{
		ArrayDeque<State> list = new ArrayDeque<State>();
		list.addLast(new State(1, 1, -1, 0));
		while (list.size() > 0)
		{
			State s = list.removeFirst();
			int k = magic[s.row][s.col];
			for (int d = 0; d < DIRS.length; d++)
			{
				int r = s.row + DIRS[d][0] * k;
				int c = s.col + DIRS[d][1] * k;
				if (d == s.dir || r < 1 || c < 1 || r > m || c > n) continue;
				if (r == m && c == n) return s.jumps + 1;
				if (done[r][c][d]) continue;
				done[r][c][d] = true;
				list.addLast(new State(r, c, d, s.jumps + 1));
			}
		}
		return -1;
	}

	public static void main(String[] args) throws IOException
	{
		n = read();
		m = read();
		for (int i = 1; i <= m; i++)
			for (int j = 1; j <= n; j++)
				magic[i][j] = read();
		System.out.println(search());
	}
}
