import java.io.*;
import java.util.*;

public class Main
{
	static StreamTokenizer st = new StreamTokenizer(new BufferedReader(new InputStreamReader(System.in)));

	static int ni() throws IOException
	{
		st.nextToken();
		return (int) st.nval;
	}

	static class Pos
	{
		int x, y, dx, dy, steps;

		Pos(int x, int y, int dx, int dy, int steps)
		{
			this.x = x; this.y = y; this.dx = dx; this.dy = dy; this.steps = steps;
		}

		String key()
		{
			return x + y + "," + dx + "," + dy;
		}
	}

	public static void main(String[] args) throws IOException
	{
		int n = ni(), m = ni();
		int[][] map = new int[n + 1][m + 1];
		for (int y = 1; y <= m; y++)
			for (int x = 1; x <= n; x++)
				map[x][y] = ni();

		Set<String> visited = new HashSet<>();
		Queue<Pos> queue = new LinkedList<>();
		queue.offer(new Pos(1, 1, 0, 0, 0));
		while (!queue.isEmpty())
		{
			Pos p = queue.poll();
			if (p.x == n && p.y == m)
			{
				System.out.println(p.steps);
				return;
			}
			int len = map[p.x][p.y];
			for (int dx = -1; dx <= 1; dx++)
				for (int dy = -1; dy <= 1; dy++)
				{
					if (dx == 0 && dy == 0) continue;
					if (dx == p.dx && dy == p.dy) continue;
					Pos t = new Pos(p.x + dx * len, p.y + dy * len, dx, dy, p.steps + 1);
					if (t.x < 1 || t.x > n || t.y < 1 || t.y > m) continue;
					if (visited.add(t.key())) queue.offer(t);
				}
		}
		System.out.println("NEVER");
	}
}
