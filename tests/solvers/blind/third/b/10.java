import java.util.ArrayList;
import java.util.Scanner;

public class Main {
    static int columns;
    static int rows;
    static int[][] map;
    static boolean[][][] visited;
    static int[] moveRow = {1, 1, 0, -1, -1, -1, 0, 1};
    static int[] moveCol = {0, 1, 1, 1, 0, -1, -1, -1};
    static int lastDirection = -1;

    static class Position {
        int row;
        int col;

        Position(int row, int col) {
            this.row = row;
            this.col = col;
        }
    }

    static boolean isValid(int row, int col) {
        if (row < 0 || row >= rows) {
            return false;
        }
        if (col < 0 || col >= columns) {
            return false;
        }
        return true;
    }

    static boolean containsExit(ArrayList<Position> list) {
        for (int i = 0; i < list.size(); i++) {
            Position p = list.get(i);
            if (p.row == rows - 1 && p.col == columns - 1) {
                return true;
            }
        }
        return false;
    }

    static ArrayList<Position> nextLevel(ArrayList<Position> list) {
        ArrayList<Position> result = new ArrayList<Position>();
        for (int i = 0; i < list.size(); i++) {
            Position p = list.get(i);
            int length = map[p.row][p.col];
            for (int d = 0; d < 8; d++) {
                if (d == lastDirection) {
                    continue;
                }
                int newRow = p.row + moveRow[d] * length;
                int newCol = p.col + moveCol[d] * length;
                if (isValid(newRow, newCol) && !visited[newRow][newCol][d]) {
                    visited[newRow][newCol][d] = true;
                    result.add(new Position(newRow, newCol));
                    lastDirection = d;
                }
            }
        }
        return result;
    }

    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        columns = sc.nextInt();
        rows = sc.nextInt();
        map = new int[rows][columns];
        visited = new boolean[rows][columns][8];
        for (int i = 0; i < rows; i++) {
            for (int j = 0; j < columns; j++) {
                map[i][j] = sc.nextInt();
            }
        }
        ArrayList<Position> current = new ArrayList<Position>();
        current.add(new Position(0, 0));
        int jumps = 0;
        while (current.size() > 0) {
            if (containsExit(current)) {
                System.out.println(jumps);
                return;
            }
            current = nextLevel(current);
            jumps++;
        }
        System.out.println("NEVER");
    }
}
