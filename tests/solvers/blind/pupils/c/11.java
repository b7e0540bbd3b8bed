import java.io.*;

public class Main
{
	static int n, m, min = Integer.MAX_VALUE;
	static int[][] board;
	static int[][] steps;
	static int[][] dirs = { {1, 1}, {0, 1}, {1, 0}, {1, -1}, {-1, 1}, {0, -1}, {-1, 0}, {-1, -1} };

	static void search(int row, int col, int prev, int cnt)
	{
		if (row < 0 || col < 0 || row >= m || col >= n) return;
		if (cnt >= min) return;
		if (steps[row][col] <= cnt) return;
		steps[row][col] = cnt;
		if (row == m - 1 && col == n - 1)
		{
			min = cnt;
			return;
		}
		int x = board[row][col];
		for (int i = 0; i < dirs.length; i++)
			if (i != prev)
				search(row + x * dirs[i][0], col + x * dirs[i][1], i, cnt + 1);
	}

	static int next(StreamTokenizer st) throws IOException
	{
		st.nextToken();
		return (int) st.nval;
	}

	public static void main(String[] args) throws IOException
	{
		StreamTokenizer st = new StreamTokenizer(new BufferedReader(new InputStreamReader(System.in)));
		n = next(st);
		m = next(st);
		board = new int[m][n];
		steps = new int[m][n];
		for (int i = 0; i < m; i++)
		{
			java.util.Arrays.fill(steps[i], Integer.MAX_VALUE);
			for (int j = 0; j < n; j++) board[i][j] = next(st);
		}
		new Thread(null, () -> {
			search(0, 0, -1, 0);
			System.out.println(min == Integer.MAX_VALUE ? "NEVER" : "" + min);
		}, "run", 1 << 26).start();
	}
}
