import java.util.HashSet;
import java.util.LinkedList;
import java.util.Scanner;

public class Main {
    static class Node {
        int x, y, dir, t;
        Node(int x, int y, int dir, int t) {
            this.x = x; this.y = y; this.dir = dir; this.t = t;
        }
        int key() {
            return x * 1000 + y;
        }
    }
    static int[][] go = {{0,1},{1,0},{1,1},{0,-1},{-1,0},{-1,-1},{1,-1},{-1,1}};
    public static void main(String[] args) {
        Scanner cin = new Scanner(System.in);
        int n = cin.nextInt(), m = cin.nextInt();
        int arr[][] = new int[m + 1][n + 1];
        for (int i = 1; i <= m; i++)
            for (int j = 1; j <= n; j++) arr[i][j] = cin.nextInt();
        LinkedList<Node> list = new LinkedList<Node>();
        HashSet<Integer> set = new HashSet<Integer>();
        list.add(new Node(1, 1, 9, 0));
        set.add(list.getFirst().key());
        while (list.size() > 0) {
            Node u = list.removeFirst();
            if (u.x == m && u.y == n) {
                System.out.println(u.t);
                System.exit(0);
            }
            for (int i = 0; i < go.length; i++) {
                if (u.dir == i) continue;
                for (int k = 1; k <= arr[u.x][u.y]; k++) {
                    Node v = new Node(u.x + go[i][0] * k, u.y + go[i][1] * k, i, u.t + 1);
                    if (v.x < 1 || v.x > m || v.y < 1 || v.y > n) break;
                    if (set.add(v.key())) list.addLast(v);
                }
            }
        }
        System.out.println("NEVER");
    }
}
