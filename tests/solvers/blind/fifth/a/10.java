import java.util.ArrayDeque;
import java.util.Scanner;

public class Main {
	static class Pos {
		int x, y, jumps;

		Pos(int x, int y, int jumps) {
			this.x = x;
			this.y = y;
			this.jumps = jumps;
		}
	}

	static int n, m;
	static int lastDir = -1;
	static int[][] map = new int[101][101];
	static boolean[][][] flag = new boolean[101][101][8];
	static int[] mx = { 1, 1, 0, -1, -1, -1, 0, 1 };
	static int[] my = { 0, 1, 1, 1, 0, -1, -1, -1 };

	static String solve() {
		ArrayDeque<Pos> list = new ArrayDeque<Pos>();
		list.add(new Pos(1, 1, 0));
		while (list.size() != 0) {
			Pos p = list.remove();
			if (p.x == n && p.y == m)
				return "" + p.jumps;
			for (int i = 0; i < 8; i++) {
				if (i == lastDir)
					continue;
				int x = p.x + mx[i] * map[p.y][p.x];
				int y = p.y + my[i] * map[p.y][p.x];
				if (x > 0 && x <= n && y > 0 && y <= m && !flag[y][x][i]) {
					flag[y][x][i] = true;
					lastDir = i;
					list.add(new Pos(x, y, p.jumps + 1));
				}
			}
		}
		return "NEVER";
	}

	public static void main(String[] args) {
		Scanner sc = new Scanner(System.in);
		n = sc.nextInt();
		m = sc.nextInt();
		for (int i = 1; i <= m; i++)
			for (int j = 1; j <= n; j++)
				map[i][j] = sc.nextInt();
		System.out.println(solve());
	}
}
